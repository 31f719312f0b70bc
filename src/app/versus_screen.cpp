#include "app/versus_screen.hpp"

#include "app/replay_screen.hpp"
#include "app/results.hpp"
#include "app/title_screen.hpp"
#include "ui/keys.hpp"
#include "ui/versus_hud.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using RivalKind = ui::Rival::Kind;

constexpr int ticks_between_rounds = 150;

}  // namespace

VersusScreen::VersusScreen(Shell& shell, formats::RulesFile rules, ui::Rival rival)
    : Screen(shell),
      rules_(std::move(rules)),
      rival_(rival),
      bout_(shell.host.fresh_seed()),
      seats_{Seat(shell, next_match()), Seat(shell, next_match())},
      pause_(shell) {
    seats_[1].stage().set_silent(rival_.kind == RivalKind::Bot);
    start_round();
}

play::Match VersusScreen::next_match() const { return {rules_, bout_.seed(), rival_.occasion()}; }

void VersusScreen::start(const formats::RulesFile& file) {
    const std::optional<Rules> rules = with_mode(file.rules, play::Mode::Versus);
    if (!rules) return shell_.tell(shell_.gui.say("This mode needs a room in which something is erased."_t));
    shell_.go<VersusScreen>(formats::RulesFile{file.name, *rules, file.look}, rival_);
}

void VersusScreen::start_round() {
    for (Seat& seat : seats_) seat.replace(next_match());
    if (rival_.kind == RivalKind::Bot) bot_.emplace(rival_.level);
    last_round_.reset();
    pause_.pause(false);
    pause_.resume();
    set_live();
}

void VersusScreen::set_live() {
    for (Seat& seat : seats_) seat.set_live(pause_.live() && !last_round_);
}

void VersusScreen::pause(bool asked_for) {
    for (Seat& seat : seats_) seat.release_all();
    // Only one of two people has asked for it.
    if (steering()) pause_.pause(asked_for && rival_.kind == RivalKind::Bot);
    set_live();
}

void VersusScreen::play_a_tick() {
    if (pause_.live()) {
        if (bot_) seats_[1].play(bot_->commands(seats_[1].game()));
        const std::array<Events, 2> events = referee(seats_[0].match(), seats_[1].match());
        for (const int side : {0, 1}) seats_[side].report(events[side]);
        if (seats_[0].match().ended() && seats_[1].match().ended()) return end_round();
    }
    for (Seat& seat : seats_) {
        seat.tick();
        seat.take_events();
    }
}

void VersusScreen::tick() {
    if (!last_round_) {
        play_a_tick();
    } else if (++ticks_since_round_ >= ticks_between_rounds) {
        over_ = bout_.winner().has_value();
        if (!over_) return start_round();
    }
    pause_.tick();
    set_live();
}

void VersusScreen::end_round() {
    bout_.end_round(seats_[0].game(), seats_[1].game());
    // Of two people, the record is the winner's.
    const int side = !bot_ && seats_[1].game().win() != nullptr ? 1 : 0;
    formats::Record record = seats_[side].match().record(shell_.host.date(), seats_[1 - side].match());
    if (!bot_) record.summary.player = name_of(side);
    store_game(shell_, record);
    last_round_ = std::move(record);
    ticks_since_round_ = 0;
}

int VersusScreen::side_of_pad(int number) const {
    if (rival_.kind == RivalKind::Bot) return 0;
    return rival_.kind == RivalKind::Pad && !shell_.two_pads ? 1 : number;
}

void VersusScreen::press(input::Button button, std::optional<Action> action) {
    if (over_ && goes_back(button)) return shell_.go<TitleScreen>(Landing{.modes = true});
    if (pause_.paused() && (action == Action::Pause || goes_back(button))) {
        pause_.resume();
        set_live();
    } else if (action == Action::Pause) {
        pause(true);
    } else if (rival_.kind == RivalKind::Keyboard && !input::on_pad(button)) {
        for (const int side : {0, 1}) {
            const auto own = shell_.settings.controls.halves[side].action_of(button, stage().layout());
            if (own && steering()) seats_[side].press(button, *own);
        }
    } else if (action && steering()) {
        seats_[input::on_pad(button) ? side_of_pad(0) : 0].press(button, *action);
    }
}

void VersusScreen::release(input::Button button) {
    for (const int side : {0, 1}) {
        if (!input::on_pad(button) || side == side_of_pad(0)) seats_[side].release(button);
    }
}

bool VersusScreen::take_second_pad(input::ButtonChange change) {
    const std::optional<Action> action = shell_.settings.controls.bindings.action_of(change.button, stage().layout());
    if (bot_ || !steering() || !action || *action >= Action::Pause) return false;
    if (change.down) {
        seats_[1].press(change.button, *action);
    } else {
        seats_[1].release(change.button);
    }
    // The menus may have heard the press that this releases.
    if (!change.down) shell_.gui.input().push({0, change});
    return true;
}

void VersusScreen::gesture(const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) pointed_side_ = gesture.at.x < divide_ ? 0 : 1;
    if (pointed_side_ == 0 && rival_.kind != RivalKind::Keyboard) return seats_[0].gesture(gesture);
    seats_[0].gesture({Gesture::Kind::Away});
    seats_[pointed_side_].stage().gesture(gesture);
}

ui::Hands VersusScreen::hands_of(int side) const {
    const ui::Controls& controls = shell_.settings.controls;
    if (rival_.kind == RivalKind::Keyboard) return {&controls.halves[side]};
    return {&controls.bindings, bot_ ? shell_.gui.using_pad() : side == 1 || shell_.two_pads};
}

std::string VersusScreen::name_of(int side) const {
    const ui::Gui& gui = shell_.gui;
    if (!bot_) return gui.say(side == 0 ? "Left player"_t : "Right player"_t);
    if (side == 1) return ui::rival_name(gui, rival_.occasion());
    return shell_.settings.last_name.empty() ? gui.say("You"_t) : shell_.settings.last_name;
}

scene::DrawList VersusScreen::show_side(int side, scene::Rect area, const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    Seat& seat = seats_[side];
    const bool person = side == 0 || !bot_;
    Showing showing{.area = area,
                    .running = running(),
                    .steering = person && !last_round_,
                    .caption = name_of(side),
                    .extras = {.meter = true}};
    showing.area.high.y -= ui::key_strip_height(gui);
    // The arrows on the floor have the names of a shared keyboard's keys round them.
    if (rival_.kind == RivalKind::Keyboard) showing.area.high.y -= gui.px(24);
    gui.show_keys_of(hands_of(side));
    scene::DrawList room = seat.stage().show(seat.game(), moment, showing);
    if (person)
        ui::draw_key_strip(gui, bot_ ? moment.area : area, seat.stage().layout(), rules_.rules.hold,
                           bot_ ? ui::Players::One : ui::Players::Two);
    gui.show_keys_of(std::nullopt);
    if (last_round_) ui::draw_verdict(gui, seat.stage().hud_layout().room, seat.game(), seats_[1 - side].game());
    return room;
}

void VersusScreen::show_pause_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Restart, Settings, Leave };
    ui::Gui& gui = shell_.gui;
    const auto choice = ui::ask<Choice>(gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                                        {{Choice::Resume, "Resume"_t},
                                         {Choice::Restart, "Restart"_t},
                                         {Choice::Settings, "Settings"_t},
                                         {Choice::Leave, "Modes"_t, gui.say("ends the match"_t)}});
    if (choice == Choice::Resume) press(input::Button::None, Action::Pause);
    if (choice == Choice::Restart) shell_.go<VersusScreen>(rules_, rival_);
    if (choice == Choice::Settings) shell_.panel.set_open(true);
    if (choice == Choice::Leave) shell_.go<TitleScreen>(Landing{.modes = true});
}

void VersusScreen::show_end(const Moment& moment) {
    enum class Choice : std::uint8_t { Again, Stronger, Replay, Leave };
    ui::Gui& gui = shell_.gui;
    const int winner = bout_.winner().value();
    std::vector<ui::Option<Choice>> options{
        {Choice::Again, "Rematch"_t}, {Choice::Replay, "Replay the last round"_t}, {Choice::Leave, "Modes"_t}};
    const ui::Rival stronger{RivalKind::Bot, rival_.level + 1};
    if (bot_ && winner == 0 && bot::levels.contains(stronger.level)) {
        options.insert(options.begin(), {Choice::Stronger, "Next"_t, ui::rival_name(gui, stronger.occasion())});
    }
    const std::string title = bot_ && winner == 0 ? gui.say("You win!"_t) : gui.say("{} wins"_t, {name_of(winner)});
    const auto choice = ui::ask<Choice>(
        gui, moment.area.centre(),
        {"bout", title, gui.say("Rounds {} : {}"_t, {std::to_string(bout_.wins(0)), std::to_string(bout_.wins(1))})},
        options);
    if (choice == Choice::Again) shell_.go<VersusScreen>(rules_, rival_);
    if (choice == Choice::Stronger) shell_.go<VersusScreen>(rules_, shell_.modes.rival = stronger);
    if (choice == Choice::Replay)
        shell_.go<ReplayScreen>(last_round_.value(), Watching{.look = rules_.look, .back = {.modes = true}});
    if (choice == Choice::Leave) shell_.go<TitleScreen>(Landing{.modes = true});
}

std::vector<scene::DrawList> VersusScreen::show(const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    const bool flat = rules_.rules.size.one_deep();
    const std::array<scene::Rect, 2> areas =
        ui::versus_areas(gui, moment.area, bot_ && (!flat || moment.area.size().x < gui.px(1100)));
    divide_ = areas[1].low.x;
    std::vector<scene::DrawList> rooms;
    for (const int side : {0, 1}) rooms.push_back(show_side(side, areas[side], moment));
    ui::draw_scoreboard(
        gui, moment.area,
        {{name_of(0), name_of(1)}, {bout_.wins(0), bout_.wins(1)}, play::Bout::wins_needed, seats_[0].game().ticks()});
    if (over_) {
        if (moment.cards) show_end(moment);
        return rooms;
    }
    if (pause_.show(moment, bot_ ? stage().hud_layout().room : moment.area)) pause(true);
    if (pause_.paused() && moment.cards) show_pause_menu(moment);
    return rooms;
}

}  // namespace roomfall::app
