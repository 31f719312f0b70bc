#include "app/screens/replay_screen.hpp"

#include <fmt/format.h>

#include "play/library/positions.hpp"
#include "ui/hud/versus_hud.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

constexpr int afterglow = 80;
constexpr bot::Nodes review_slice = 12 * bot::frame_slice;
constexpr int most_steps_read = 3000;  // In one frame.

}  // namespace

ReplayScreen::ReplayScreen(Services& services, formats::Record record, const ReplayOptions& options)
    : Screen(services),
      replay_(std::move(record)),
      view_(services.presentation, replay_.game().rules().size,
            options.look ? *options.look : services.profile.with_pictures(replay_.record().look)),
      can_race_(play::can_race(replay_.record())),
      can_keep_(options.from_a_file && replay_.record().summary.result.ending != formats::Ending::Unfinished),
      controls_{.playing = !options.review, .reviewing = options.review},
      reader_(replay_.record()),
      appeared_(reader_.game()) {
    const RoomSize size = replay_.game().rules().size;
    if (replay_.record().online) {
        small_rooms_.emplace(services.presentation, size, view_.look(), replay_.playhead().round().players());
    } else if (replay_.playhead().rival() != nullptr) {
        rival_view_.emplace(services.presentation, size, view_.look()).set_silent(true);
    }
}

void ReplayScreen::enlarge(int player) {
    if (small_rooms_) small_rooms_->enlarge(player % replay_.playhead().round().players());
    forget_motion();
}

void ReplayScreen::forget_motion() {
    view_.forget_motion();
    if (rival_view_) rival_view_->forget_motion();
}

void ReplayScreen::gesture(const Gesture& gesture) {
    if (const auto picked = small_rooms_ ? small_rooms_->picked_by(gesture) : std::nullopt) return enlarge(*picked);
    view_.gesture(gesture);
    if (rival_view_) rival_view_->gesture(gesture);
}

void ReplayScreen::report(const Events& events) {
    if (shown() == 0) view_.notice(events, replay_.game());
    for (int player = 1; player < replay_.playhead().round().players(); ++player) {
        const Events theirs = replay_.take_rival_events(player);
        if (player == shown()) view_.notice(theirs, game_of(player));
        if (rival_view_) rival_view_->notice(theirs, game_of(player));
    }
    afterglow_ticks_ = afterglow;
    mistake_.reset();
}

void ReplayScreen::tick() {
    afterglow_ticks_ = std::max(0, afterglow_ticks_ - 1);
    if (!controls_.playing || replay_.seeking()) return;
    for (ticks_due_ += ui::replay_speeds[controls_.speed]; ticks_due_ >= 1; --ticks_due_) report(replay_.tick());
    if (!replay_.finished()) return;
    controls_.playing = false;
    if (const auto mismatch = replay_.playhead().mismatch())
        services_.notifier.report_error("This record does not replay to its result: " + *mismatch);
}

void ReplayScreen::press(const Press& press) {
    if (press.goes_back()) return go(route::Back{});
    if (press.action == input::Action::Pause) controls_.playing = !controls_.playing;
    if (press.action == input::Action::Hold && small_rooms_) enlarge(shown() + 1);
    if (press.action) view_.press(press.button, *press.action, game_of(shown()));
}

void ReplayScreen::work() {
    replay_.seek_on();
    if (keeping_) check_and_keep(*keeping_);
    if (controls_.reviewing && !reviewed_) review_a_slice();
}

void ReplayScreen::review_a_slice() {
    // Reading stays a little ahead of weighing, so that a long game's positions are never all in memory.
    constexpr int ahead = 32;
    for (int read = 0;
         read < most_steps_read && !reader_.finished() && review_.moves_added() < review_.moves_weighed() + ahead;
         ++read) {
        const std::size_t step = reader_.steps_done();
        const Events events = reader_.advance();
        // An edit makes another position, and it is that one which the move is weighed in.
        if (reader_.steps_done() > step && std::holds_alternative<Edit>(replay_.record().steps[step].action) &&
            reader_.game().piece() != nullptr) {
            appeared_ = reader_.game();
            held_ = false;
        }
        for (const Event& event : events) {
            if (std::holds_alternative<event::Held>(event)) held_ = true;
            // A move is weighed in the Freeze, or out of it, as it was made.
            const bool froze = std::holds_alternative<event::Froze>(event);
            if (froze || std::holds_alternative<event::Thawed>(event)) held_ = false;
            if (froze) appeared_ = reader_.game();
            if (const auto* locked = std::get_if<event::Locked>(&event))
                review_.add(appeared_, locked->cells, std::exchange(held_, false));
            if (std::holds_alternative<event::Appeared>(event) && !held_) appeared_ = reader_.game();
        }
    }
    reviewed_ = review_.think(review_slice) && reader_.finished();
    if (reviewed_ && !review_.mistakes().empty() && !controls_.playing) show_mistake(0);
}

void ReplayScreen::show_mistake(std::size_t place) {
    replay_.seek_piece(review_.mistakes()[place].piece - 1);
    enlarge(0);
    controls_.playing = false;
    mistake_ = place;
}

// A record is kept only once it has been seen to give its result, and it is known not to be there already.
void ReplayScreen::check_and_keep(play::Playhead& check) {
    for (int read = 0; read < most_steps_read && !check.finished(); ++read) check.advance();
    if (!check.finished() || services_.profile.reading()) return;
    const std::optional<std::string> mismatch = check.mismatch();
    keeping_.reset();
    if (mismatch) return services_.notifier.report_error("This record does not replay to its result: " + *mismatch);
    keep();
}

void ReplayScreen::keep() {
    play::ScoreBook& scores = services_.profile.scores;
    formats::Record record = replay_.record();
    const std::string& player = record.summary.player;
    record.summary.received = player.empty() || player != services_.profile.settings.last_name;
    const std::optional<std::string> there = scores.find(record);
    const formats::Result<std::string> id = there ? *there : scores.store(record);
    if (!id) return services_.notifier.report_error("This game could not be stored. " + id.error().message);
    can_keep_ = false;

    const std::optional<play::ScoreTable> table = scores.table(scores.standings().games().at(*id).table);
    const bool in_table = table && scores.rank_of(*id) <= play::table_rows;
    const std::string place = in_table ? gui().tr(ui::phrase_for(table->mode)) + " · " + ui::title_of(gui(), *table)
                                       : gui().tr("All games"_t);
    services_.notifier.notify(gui().tr(there ? "You have this game already. It is in High scores, under {}."_t
                                       : record.summary.received
                                           ? "It is kept as someone else's game, in High scores, under {}."_t
                                           : "It is kept in High scores, under {}."_t,
                                       {place}));
}

// The replay comes before its challenge here, and the position that it stands at comes last.
void ReplayScreen::share() {
    const formats::Record& record = replay_.record();
    route::Share offer = sharing_of(record);
    if (std::holds_alternative<formats::Script>(offer.things[0])) std::swap(offer.things[0], offer.things[1]);
    offer.look = view_.look();
    offer.at = replay_.position();
    if (const Game& game = game_of(shown()); game.piece() != nullptr && game.grid().count() > 0) {
        formats::Script position =
            play::script_of(game, {record.summary.rules_name, record.setup.rules, record.look}, edit::Deal::places);
        offer.things.emplace_back(std::move(position));
    }
    go(std::move(offer));
}

void ReplayScreen::act() {
    const ui::ReplayActions actions = std::exchange(pressed_, {});
    if (actions.seek || (controls_.playing && replay_.finished())) {
        replay_.seek(actions.seek.value_or(0));
        forget_motion();
        mistake_.reset();
        if (replay_.finished()) controls_.playing = false;
    }
    if (actions.step && !replay_.seeking()) {
        controls_.playing = false;
        report(replay_.step());
    }
    if (actions.show_mistake) show_mistake(*actions.show_mistake);
    if (actions.back) go(route::Back{});
    if (actions.share) share();
    if (actions.keep && !keeping_) {
        services_.profile.scores.refresh();
        keeping_.emplace(replay_.record());
    }
    if (actions.race) go(route::Start{play::Plan::race(replay_.record())});
    if (actions.play_on) go(route::Start{play::Plan::play_on(replay_)});
}

// It takes half of the area that `own` has.
void ReplayScreen::draw_rival(const FrameContext& frame, RoomViewOptions& own, std::vector<scene::DrawList>& rooms) {
    RoomViewOptions other{
        .running = own.running,
        .caption = ui::rival_name(gui(), std::get<formats::occasion::Versus>(replay_.record().summary.occasion)),
        .extras = {.meter = true}};
    ui::draw_scoreboard(gui(), own.area, {.names = {own.caption, other.caption}, .ticks = replay_.position()});
    const auto areas = ui::versus_areas(gui(), own.area, false);
    own.area = areas[0];
    own.extras = other.extras;
    other.area = areas[1];
    rooms.push_back(rival_view_.value().draw(*replay_.playhead().rival(), frame, other));
}

std::vector<scene::DrawList> ReplayScreen::draw_rooms(const FrameContext& frame, RoomViewOptions options) {
    if (!small_rooms_) {
        std::vector<scene::DrawList> rooms;
        if (rival_view_) draw_rival(frame, options, rooms);
        rooms.push_back(view_.draw(replay_.game(), frame, options));
        return rooms;
    }
    const std::vector<ui::SeatView> seats = seats_of(gui(), replay_, shown());
    return small_rooms_->draw(seats, {.area = options.area}, false, [&](scene::Rect area) {
        const ui::SeatView& seat = seats[shown()];
        options.area = area;
        options.caption = seat.name;
        options.extras = {.meter = true, .buttons = false};
        scene::DrawList list = view_.draw(seat.game, frame, options);
        ui::draw_large_seat(gui(), view_.hud_layout().room, seat);
        return list;
    });
}

std::vector<scene::DrawList> ReplayScreen::draw(const FrameContext& frame) {
    const std::string& player = replay_.record().summary.player;
    RoomViewOptions options{.area = ui::above_replay_bar(gui(), frame.area, controls_),
                            .running = running(),
                            .caption = player.empty() ? gui().tr("Replay"_t) : player};
    if (const std::optional<play::Run>& run = replay_.playhead().run())
        options.caption = fmt::format("{} / {}  ·  {}", run->place() + 1, play::run_puzzles,
                                      gui().tr("{} points"_t, {ui::number(gui(), run->tally(replay_.game()).score)}));
    if (mistake_ && controls_.reviewing && shown() == 0) {
        options.suggestion = review_.mistakes()[*mistake_].better;
        options.played = review_.mistakes()[*mistake_].played;
    }
    FrameContext own = frame;
    own.tick_fraction = controls_.playing ? static_cast<float>(ticks_due_) : 0;
    std::vector<scene::DrawList> rooms = draw_rooms(own, std::move(options));
    if (!frame.cards) return rooms;

    ui::ReplayView bar{
        replay_.position(), replay_.length(),   !replay_.game().ended() && replay_.playhead().rival() == nullptr,
        can_race_,          review_.mistakes(), mistake_};
    bar.can_keep = can_keep_;
    if (replay_.playhead().run()) bar.can_play_on = bar.can_review = false;
    if (!reviewed_) {
        bar.review_progress = static_cast<float>(review_.moves_weighed()) /
                              (static_cast<float>(replay_.record().summary.result.tally.placed) + 1);
    }
    pressed_ = ui::replay_bar(gui(), frame.area, bar, controls_);
    return rooms;
}

}  // namespace roomfall::app
