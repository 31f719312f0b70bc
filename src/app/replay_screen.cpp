#include "app/replay_screen.hpp"

#include "app/play_screen.hpp"
#include "app/title_screen.hpp"
#include "ui/versus_hud.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

constexpr int afterglow = 80;
constexpr bot::Nodes review_slice = 12 * bot::frame_slice;
constexpr int most_steps_read = 3000;  // In one frame.

}  // namespace

void watch_stored(Shell& shell, const std::string& id, const Landing& back) {
    auto record = shell.scores.load(id);
    if (!record) return shell.complain(record.error().message);
    shell.go<ReplayScreen>(std::move(*record), Watching{.back = back});
}

void export_record(Shell& shell, const formats::Record& record) {
    shell.hand_over(play::exports_folder, "roomfall", write_record(record));
}

ReplayScreen::ReplayScreen(Shell& shell, formats::Record record, const Watching& watching)
    : Screen(shell),
      replay_(std::move(record)),
      stage_(shell, replay_.game().rules().size,
             watching.look ? *watching.look : shell.with_pictures(replay_.record().look)),
      back_(watching.back),
      can_race_(play::can_race(replay_.record())),
      can_keep_(watching.from_a_file && replay_.record().summary.result.ending != formats::Ending::Unfinished),
      controls_{.playing = !watching.review, .reviewing = watching.review},
      reader_(replay_.record()),
      appeared_(reader_.game()) {
    if (replay_.playhead().rival() != nullptr)
        rival_stage_.emplace(shell, replay_.game().rules().size, stage_.look()).set_silent(true);
}

void ReplayScreen::forget_motion() {
    stage_.forget_motion();
    if (rival_stage_) rival_stage_->forget_motion();
}

void ReplayScreen::gesture(const Gesture& gesture) {
    stage_.gesture(gesture);
    if (rival_stage_) rival_stage_->gesture(gesture);
}

void ReplayScreen::report(const Events& events) {
    stage_.notice(events, replay_.game());
    if (rival_stage_) rival_stage_->notice(replay_.take_rival_events(), *replay_.playhead().rival());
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
        shell_.complain("This record does not replay to its result: " + *mismatch);
}

void ReplayScreen::press(input::Button button, std::optional<input::Action> action) {
    if (goes_back(button)) return shell_.go<TitleScreen>(back_);
    if (action == input::Action::Pause) controls_.playing = !controls_.playing;
    if (action) stage_.press(button, *action, replay_.game());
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
    forget_motion();
    controls_.playing = false;
    mistake_ = place;
}

// A record joins the player's own only once it has been seen to give its result.
void ReplayScreen::check_and_keep() {
    play::Playhead& check = keeping_.value();
    for (int read = 0; read < most_steps_read && !check.finished(); ++read) check.advance();
    if (!check.finished()) return;
    const std::optional<std::string> mismatch = check.mismatch();
    keeping_.reset();
    if (mismatch) return shell_.complain("This record does not replay to its result: " + *mismatch);
    const auto stored = shell_.scores.store(replay_.record());
    if (!stored) return shell_.complain("This game could not be stored. " + stored.error().message);
    shell_.tell(shell_.gui.say("This game is now among your own."_t));
    can_keep_ = false;
}

void ReplayScreen::act(const ui::ReplayActions& actions) {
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
    if (actions.back) shell_.go<TitleScreen>(back_);
    if (actions.export_file) export_record(shell_, replay_.record());
    if (actions.keep && !keeping_) keeping_.emplace(replay_.record());
    if (actions.race) {
        set_saved_game_aside(shell_);
        start_race(shell_, replay_.record());
    }
    if (actions.play_on) {
        shell_.saved.leave_for_later();
        shell_.go<PlayScreen>(play::Match(replay_), Start::AfterACount);
    }
}

// It takes half of the area that `own` has.
void ReplayScreen::show_rival(const Moment& moment, Showing& own, std::vector<scene::DrawList>& rooms) {
    ui::Gui& gui = shell_.gui;
    Showing other{
        .running = own.running,
        .caption = ui::rival_name(gui, std::get<formats::occasion::Versus>(replay_.record().summary.occasion)),
        .extras = {.meter = true}};
    ui::draw_scoreboard(gui, own.area, {.names = {own.caption, other.caption}, .ticks = replay_.position()});
    const auto areas = ui::versus_areas(gui, own.area, false);
    own.area = areas[0];
    own.extras = other.extras;
    other.area = areas[1];
    rooms.push_back(rival_stage_.value().show(*replay_.playhead().rival(), moment, other));
}

std::vector<scene::DrawList> ReplayScreen::show(const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    replay_.seek_on();
    if (keeping_) check_and_keep();
    if (controls_.reviewing && !reviewed_) review_a_slice();
    const std::string& player = replay_.record().summary.player;
    Showing showing{.area = ui::above_replay_bar(gui, moment.area, controls_),
                    .running = running(),
                    .caption = player.empty() ? gui.say("Replay"_t) : player};
    if (mistake_ && controls_.reviewing) {
        showing.suggestion = review_.mistakes()[*mistake_].better;
        showing.played = review_.mistakes()[*mistake_].played;
    }
    Moment own = moment;
    own.tick_fraction = controls_.playing ? static_cast<float>(ticks_due_) : 0;
    std::vector<scene::DrawList> rooms;
    if (rival_stage_) show_rival(own, showing, rooms);
    rooms.push_back(stage_.show(replay_.game(), own, showing));
    if (!moment.cards) return rooms;

    ui::ReplayView view{replay_.position(), replay_.length(),   !replay_.game().ended() && !rival_stage_,
                        can_race_,          review_.mistakes(), mistake_};
    view.can_keep = can_keep_;
    if (!reviewed_) {
        view.review_progress = static_cast<float>(review_.moves_weighed()) /
                               (static_cast<float>(replay_.record().summary.result.tally.placed) + 1);
    }
    act(ui::replay_bar(gui, moment.area, view, controls_));
    return rooms;
}

}  // namespace roomfall::app
