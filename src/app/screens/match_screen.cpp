#include "app/screens/match_screen.hpp"

#include <algorithm>

#include "ui/hud/keys.hpp"
#include "ui/kit/online_words.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
namespace request = online::request;

// Long enough to see why a room is out, or who has won.
constexpr int ticks_on_a_lost_room = 150;
constexpr int ticks_before_standings = 60;
// For the last effects to die away.
constexpr int ticks_after_round = 220;

class OwnRoom final : public SteeredGame {
public:
    OwnRoom(std::shared_ptr<online::LiveRound> round, int seat) : round_(std::move(round)), seat_(seat) {}

    const Game& game() const override { return round_->game(seat_); }
    bool takes_commands() const override { return round_->steerable(); }
    Events apply(Command command) override { return round_->apply(command); }

private:
    std::shared_ptr<online::LiveRound> round_;
    int seat_;
};

}  // namespace

MatchScreen::MatchScreen(Services& services, std::shared_ptr<online::LiveRound> round) : Screen(services) {
    begin(std::move(round));
}

// The player's camera stays as they have set it, from round to round.
void MatchScreen::begin(std::shared_ptr<online::LiveRound> round) {
    const bool same_room = round_ && round_->rules() == round->rules();
    round_ = std::move(round);
    const formats::RulesFile& rules = round_->rules();
    const formats::RulesLook look = services_.profile.with_pictures(rules.look);
    const std::optional<int> own = round_->own_seat();
    if (!own) {
        player_.reset();
    } else if (player_ && same_room) {
        player_->replace(std::make_unique<OwnRoom>(round_, *own));
    } else {
        player_.emplace(services_.presentation, std::make_unique<OwnRoom>(round_, *own), look);
    }
    if (!same_room) watched_ = std::make_unique<RoomView>(services_.presentation, rules.rules.size, look);
    rooms_ = std::make_unique<SmallRooms>(services_.presentation, rules.rules.size, look, seats());
    wins_.assign(seats(), 0);
    enlarge(own.value_or(0));
    ticks_since_out_ = ticks_since_end_ = 0;
    if (own) show(Menu::None);
}

const online::Member* MatchScreen::member_at(int seat) const {
    return online().lobby() != nullptr ? online().lobby()->find(round_->entrants()[seat].member) : nullptr;
}

bool MatchScreen::in_play() const {
    const std::optional<int> own = round_->own_seat();
    return own && !is_out(*own) && !round_->result();
}

bool MatchScreen::shows_standings() const { return ticks_since_end_ >= ticks_before_standings; }

bool MatchScreen::match_over() const {
    return shows_standings() && online().lobby() != nullptr && online().lobby()->phase == online::LobbyPhase::Waiting;
}

bool MatchScreen::watches_a_seat() const { return rooms_->large() != round_->own_seat(); }

bool MatchScreen::running() const { return ticks_since_end_ < ticks_after_round; }

int MatchScreen::phase() const { return 4 * static_cast<int>(menu_) + (in_play() ? 0 : match_over() ? 2 : 1); }

RoomView& MatchScreen::view_of(int /*player*/) { return player_ && !watches_a_seat() ? player_->view() : *watched_; }

void MatchScreen::enlarge(int seat) {
    rooms_->enlarge(seat);
    view().forget_motion();
    ticks_since_out_ = is_out(seat) ? ticks_on_a_lost_room : 0;
}

void MatchScreen::enlarge_next() {
    const int next = (rooms_->large() + 1) % seats();
    enlarge(round_->result() ? next : round_->target_of(rooms_->large()).value_or(next));
}

void MatchScreen::follow_round() {
    for (int seat = 0; seat < seats(); ++seat) {
        if (const online::Member* member = member_at(seat)) wins_[seat] = member->wins;
        const Events events = round_->take_events(seat);
        if (seat != rooms_->large()) continue;
        if (player_ && !watches_a_seat()) {
            player_->report(events);
        } else {
            watched_->notice(events, round_->game(seat));
        }
    }
    if (!player_) return;
    player_->take_events();
    player_->set_live(steering() && round_->steerable());
}

void MatchScreen::follow_count() {
    const int count = static_cast<int>(std::ceil(round_->countdown().count()));
    if (std::exchange(count_, count) != count)
        services_.presentation.mixer.play({audio::Sound::Countdown, count == 0 ? 1 : 0});
}

void MatchScreen::tick() {
    follow_round();
    follow_count();
    if (player_) player_->tick({});
    if (round_->result()) {
        ++ticks_since_end_;
    } else if (is_out(rooms_->large()) && ++ticks_since_out_ == ticks_on_a_lost_room) {
        enlarge_next();
    }
}

void MatchScreen::show(Menu menu) {
    menu_ = menu;
    if (menu != Menu::None) interrupt();
}

void MatchScreen::interrupt() {
    if (player_) player_->release_all();
}

void MatchScreen::press(const Press& press) {
    follow_round();
    // Esc and Start open the menu unless they have been given another use, so that no choice of keys shuts the player
    // in.
    const bool for_menu = press.action
                              ? press.action == input::Action::Pause
                              : press.button == input::Button::Escape || press.button == input::Button::PadStart;
    if (player_ && steering() && !for_menu) {
        if (press.action) player_->press(press.button, *press.action);
    } else if (for_menu || press.goes_back()) {
        match_over() ? go(route::Back{}) : show(menu_ == Menu::Open ? Menu::None : Menu::Open);
    } else if (press.action) {
        view().press(press.button, *press.action, round_->game(rooms_->large()));
    }
}

void MatchScreen::release(const Press& press) {
    if (player_) player_->release(press.button);
    watched_->release(press.button);
}

void MatchScreen::gesture(const Gesture& gesture) {
    follow_round();
    if (player_ && in_play()) return player_->gesture(gesture);
    if (const std::optional<int> seat = rooms_->picked_by(gesture)) return enlarge(*seat);
    view().gesture(gesture);
}

void MatchScreen::start(const formats::RulesFile& /*rules*/) {
    services_.notifier.notify(gui().tr("The rules can be changed in the lobby, between matches."_t));
}

void MatchScreen::act() {
    std::shared_ptr<online::LiveRound> latest = online().round();
    if (!latest) return go(route::Back{});
    const Pressed pressed = std::exchange(pressed_, {});
    if (latest != round_) return begin(std::move(latest));
    follow_round();
    if (match_over()) menu_ = Menu::None;
    // A pad has no pointer, so its buttons cannot serve the game and the panel at once.
    if (services_.panel.open() && gui().using_pad() && steering()) show(Menu::Open);

    if (pressed.corner == ui::Corner::Pause || pressed.bar.menu) show(Menu::Open);
    if (pressed.corner == ui::Corner::Panel) services_.panel.set_open(!services_.panel.open());
    if (pressed.bar.next_room) enlarge_next();
    if (pressed.bar.greeting) {
        online().send(request::Greet{*pressed.bar.greeting});
        show(Menu::None);
    }
    if (pressed.choice) act_on(*pressed.choice);
}

void MatchScreen::act_on(Choice choice) {
    const online::Member* own = online().lobby()->find(online().lobby()->you);
    switch (choice) {
        case Choice::Resume: return show(Menu::None);
        case Choice::CopyLink: return online().copy_link();
        case Choice::Watch: return online().send(request::Watch{own != nullptr && !own->watching});
        case Choice::Settings: return services_.panel.set_open(true);
        case Choice::AskToLeave: return show(Menu::Leaving);
        case Choice::Leave: return online().leave();
        case Choice::Rematch: online().send(request::Ready{}); return go(route::Back{});
        case Choice::Replay: return go(route::Watch{round_->record()});
        case Choice::Lobby: return go(route::Back{});
    }
}

std::vector<ui::SeatView> MatchScreen::seat_views() const {
    const int large = rooms_->large();
    // Between two, there is no doubt where an attack goes.
    const std::optional<int> target = seats() > 2 && !is_out(large) ? round_->target_of(large) : std::nullopt;
    std::vector<ui::SeatView> views;
    for (int seat = 0; seat < seats(); ++seat) {
        const online::Entrant& entrant = round_->entrants()[seat];
        const online::Member* member = member_at(seat);
        std::optional<online::Exit> exit;
        if (round_->game(seat).loss() != nullptr) exit = online::Exit::Lost;
        if (const std::optional<online::Standing>& standing = round_->standing(seat)) exit = standing->exit;
        views.push_back({.game = round_->game(seat),
                         .name = ui::player_name(gui(), entrant.name, entrant.bot),
                         .wins = wins_[seat],
                         .fate = exit ? ui::phrase_for(*exit) : ui::Phrase{},
                         .won = exit == online::Exit::Won,
                         .absent = member != nullptr && !member->present,
                         .target = seat == target && !exit,
                         .greeting = online().greeting_of(entrant.member)});
    }
    return views;
}

std::vector<ui::PlaceRow> MatchScreen::places() const {
    std::vector<ui::PlaceRow> rows;
    const std::optional<online::reply::RoundEnds>& result = round_->result();
    const std::vector<ui::SeatView> views = seat_views();
    for (int seat = 0; result && seat < seats(); ++seat) {
        const online::Standing& standing = result->standings[seat];
        const bool usual = standing.exit == online::Exit::Won || standing.exit == online::Exit::Lost;
        rows.push_back({standing.place, views[seat].name, usual ? views[seat].greeting : views[seat].fate,
                        views[seat].wins.value_or(0), seat == round_->own_seat()});
    }
    std::stable_sort(rows.begin(), rows.end(), [](const auto& a, const auto& b) { return a.place < b.place; });
    return rows;
}

scene::DrawList MatchScreen::draw_large(const ui::SeatView& seat, scene::Rect area, const FrameContext& frame) {
    RoomViewOptions options{.area = area,
                            .running = running(),
                            .steering = in_play(),
                            .caption = seat.name,
                            .extras = {.meter = true, .buttons = false}};
    options.standing.figures = ui::live_figures(gui(), {seat.game}, services_.profile.settings.figures);
    FrameContext own = frame;
    own.tick_fraction = static_cast<float>(round_->tick_fraction());
    scene::DrawList list = view().draw(seat.game, own, options);
    if (!shows_standings()) ui::draw_large_seat(gui(), view().hud_layout().room, seat);
    return list;
}

// The count, the state of the connection, and the greetings of those who have no room to show them in.
void MatchScreen::draw_news(scene::Rect room) {
    ui::Canvas canvas = ui::Canvas::hud(gui());
    if (!online().up() || round_->waiting()) {
        ui::draw_banner(canvas, room.centre(),
                        gui().tr(online().up() ? "Waiting for the server…"_t : "Reconnecting…"_t), ui::colours::gold);
    } else if (count_ > 0) {
        ui::draw_count(gui(), room, count_);
    }
    if (online().lobby() == nullptr) return;
    constexpr int most_lines = 2;
    scene::vec2 at(room.centre().x, room.low.y + gui().px(36));
    int lines = 0;
    for (const online::Member& member : online().lobby()->members) {
        const auto is_theirs = [&](const online::Entrant& entrant) { return entrant.member == member.id; };
        const ui::Phrase greeting = online().greeting_of(member.id);
        if (greeting.empty() || std::any_of(round_->entrants().begin(), round_->entrants().end(), is_theirs)) continue;
        at.y = ui::draw_banner(canvas, at, member.name + ": " + gui().tr(greeting), ui::colours::quiet).high.y +
               gui().px(4);
        if (++lines == most_lines) break;
    }
}

void MatchScreen::draw_menu(scene::vec2 centre) {
    if (menu_ == Menu::Leaving) {
        const ui::Phrase cost =
            in_play() ? "You lose this round, and leave the lobby."_t : "You leave the lobby too."_t;
        pressed_.choice =
            ui::ask<Choice>(gui(), centre, {"leave match", gui().tr("Leave the match?"_t), gui().tr(cost)},
                            {{Choice::Resume, "Stay"_t}, {Choice::Leave, "Leave"_t}});
        return;
    }
    const online::reply::Lobby& lobby = *online().lobby();
    const online::Member* own = lobby.find(lobby.you);
    std::vector<ui::Option<Choice>> options{{Choice::Resume, "Resume"_t},
                                            {Choice::CopyLink, "Copy link"_t, lobby.code},
                                            {Choice::Settings, "Settings"_t},
                                            {Choice::AskToLeave, "Leave"_t}};
    if (own != nullptr && !lobby.rated)
        options.insert(options.begin() + 2,
                       {Choice::Watch, own->watching ? "Take a seat"_t : "Watch"_t, gui().tr("from the next round"_t)});
    const auto greetings = [&] {
        const ui::FingerSized rows(gui());
        pressed_.bar.greeting = ui::greeting_buttons(gui());
    };
    pressed_.choice = ui::ask<Choice>(
        gui(), centre, {"match menu", gui().tr("Menu"_t), gui().tr("An online game does not pause."_t), greetings},
        options);
}

void MatchScreen::draw_end(scene::vec2 centre) {
    const online::reply::Lobby& lobby = *online().lobby();
    const online::Member* own = lobby.find(lobby.you);
    std::string title = gui().tr("The match is over"_t);
    for (const online::Entrant& entrant : round_->entrants()) {
        if (entrant.member == lobby.winner)
            title = gui().tr("{} wins"_t, {ui::player_name(gui(), entrant.name, entrant.bot)});
    }
    if (lobby.winner == lobby.you) title = gui().tr("You win!"_t);
    std::vector<ui::Option<Choice>> options{{Choice::Replay, "Replay the last round"_t}, {Choice::Lobby, "Lobby"_t}};
    if (own != nullptr && !own->watching) options.insert(options.begin(), {Choice::Rematch, "Rematch"_t});
    const std::string text = lobby.rated && own != nullptr && round_->own_seat()
                                 ? gui().tr("Your rating is now {}."_t, {std::to_string(own->rating)})
                                 : gui().tr("Places in the last round"_t);
    pressed_.choice =
        ui::ask<Choice>(gui(), centre, {"match over", title, text, [&] { ui::place_rows(gui(), places()); }}, options);
}

void MatchScreen::draw_cards(const FrameContext& frame) {
    if (match_over()) return draw_end(frame.area.centre());
    if (menu_ != Menu::None) return draw_menu(frame.area.centre());
    if (in_play()) return;
    pressed_.bar = ui::watch_bar(gui(), frame.area);
    if (!shows_standings()) return;
    const std::vector<ui::PlaceRow> rows = places();
    const bool drawn = rows.size() > 1 && rows[0].place == rows[1].place;
    ui::standings_card(gui(), frame.area.centre(),
                       drawn ? gui().tr("Draw"_t) : gui().tr("{} wins the round"_t, {rows[0].name}), rows);
}

std::vector<scene::DrawList> MatchScreen::draw(const FrameContext& frame) {
    FrameContext arena = frame;
    if (in_play()) {
        arena.area.high.y -= ui::key_strip_height(gui());
        ui::draw_key_strip(gui(), frame.area, view().layout(), round_->rules().rules);
    } else {
        arena.area = ui::above_watch_bar(gui(), frame.area);
    }
    const std::vector<ui::SeatView> views = seat_views();
    std::vector<scene::DrawList> rooms = rooms_->draw(
        views, arena, in_play(), [&](scene::Rect area) { return draw_large(views[rooms_->large()], area, frame); });
    draw_news(view().hud_layout().room);
    if (steering() && !gui().using_touch()) pressed_.corner = ui::corner_buttons(gui(), frame.area);
    if (frame.cards && online().lobby() != nullptr) draw_cards(frame);
    return rooms;
}

}  // namespace roomfall::app
