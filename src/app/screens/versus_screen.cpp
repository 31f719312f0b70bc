#include "app/screens/versus_screen.hpp"

#include "bot/level.hpp"
#include "ui/hud/keys.hpp"
#include "ui/hud/versus_hud.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using RivalKind = play::Rival::Kind;

constexpr int ticks_between_rounds = 150;

}  // namespace

VersusScreen::VersusScreen(Services& services, Entry entry) : SessionScreen(services, std::move(entry)) {
    players_[1].view().set_silent(against_bot());
}

Sharing VersusScreen::sharing() const {
    return against_bot() ? Sharing::None : rival().kind == RivalKind::Keyboard ? Sharing::Keyboard : Sharing::Pads;
}

void VersusScreen::after_tick(const Events& /*events*/) {
    if (!session_->ended() || ++ticks_since_round_ < ticks_between_rounds || session_->finished()) return;
    ticks_since_round_ = 0;
    session_->next_round();
    note_jump();
    count_in();
}

bool VersusScreen::shows_its_end() const { return ticks_since_round_ >= ticks_between_rounds; }

void VersusScreen::gesture(const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::Drag) pointed_side_ = gesture.at.x < divide_ ? 0 : 1;
    if (pointed_side_ == 0 && rival().kind != RivalKind::Keyboard) return players_[0].gesture(gesture);
    players_[0].gesture({Gesture::Kind::Away});
    view_of(pointed_side_).gesture(gesture);
}

void VersusScreen::act() {
    SessionScreen::act();
    const std::optional<Sequel> sequel = std::exchange(sequel_, std::nullopt);
    if (sequel == Sequel::Again) restart();
    if (sequel == Sequel::Stronger)
        go(route::Start{play::Plan::versus(session_->plan().rules_file(), services_.next_seed(), stronger())});
    if (sequel == Sequel::Replay)
        go(route::Watch{services_.profile.sessions.result().value().record, {.look = session_->look()}});
    if (sequel == Sequel::Leave) go(route::Back{});
}

ui::Hands VersusScreen::hands_of(int side) const {
    const settings::Controls& controls = services_.profile.settings.controls;
    if (rival().kind == RivalKind::Keyboard) return {&controls.halves[side]};
    return {&controls.bindings, against_bot() ? gui().using_pad() : side == 1 || gui().two_pads()};
}

std::string VersusScreen::name_of(int side) const {
    if (!against_bot()) return gui().tr(side == 0 ? "Left player"_t : "Right player"_t);
    if (side == 1) return ui::rival_name(gui(), rival().occasion());
    const std::string& name = services_.profile.settings.last_name;
    return name.empty() ? gui().tr("You"_t) : name;
}

scene::DrawList VersusScreen::draw_side(int side, scene::Rect area, const FrameContext& frame) {
    RoomView& room = view_of(side);
    const Game& game = session_->game(side);
    const bool person = side == 0 || !against_bot();
    RoomViewOptions options{.area = area,
                            .running = running(),
                            .steering = person && !session_->ended(),
                            .caption = name_of(side),
                            .extras = {.meter = true, .buttons = false, .kill_modes = person}};
    options.standing.figures = ui::live_figures(gui(), statistics(side), services_.profile.settings.figures);
    options.area.high.y -= ui::key_strip_height(gui());

    gui().show_keys_of(hands_of(side));
    scene::DrawList list = room.draw(game, frame, options);
    if (person)
        ui::draw_key_strip(gui(), against_bot() ? frame.area : area, room.layout(), game.rules(),
                           against_bot() ? ui::Players::One : ui::Players::Two);
    gui().show_keys_of(std::nullopt);
    if (session_->ended()) ui::draw_verdict(gui(), room.hud_layout().room, game, session_->game(1 - side));
    return list;
}

void VersusScreen::draw_end(const FrameContext& frame) {
    const play::VersusMatch& match = session_->match();
    const int winner = match.winner().value();
    const bool beat_the_bot = against_bot() && winner == 0;
    std::vector<ui::Option<Sequel>> options{
        {Sequel::Again, "Rematch"_t}, {Sequel::Replay, "Replay the last round"_t}, {Sequel::Leave, way_out_}};
    if (beat_the_bot && bot::levels.contains(stronger().level))
        options.insert(options.begin(), {Sequel::Stronger, "Next"_t, ui::rival_name(gui(), stronger().occasion())});
    const std::string title = beat_the_bot ? gui().tr("You win!"_t) : gui().tr("{} wins"_t, {name_of(winner)});
    const std::string rounds =
        gui().tr("Rounds {} : {}"_t, {std::to_string(match.wins(0)), std::to_string(match.wins(1))});
    const auto last_round = [&] {
        for (const int side : {0, 1}) {
            if (side == 1 && against_bot()) break;
            ui::paragraph(gui(), gui().tr("{}, in the last round"_t, {name_of(side)}), ui::colours::accent,
                          ui::Font::Small);
            ui::statistics_rows(gui(), statistics(side));
        }
    };
    sequel_ = ui::ask<Sequel>(gui(), frame.area.centre(), {"match", title, rounds, last_round}, options);
}

std::vector<scene::DrawList> VersusScreen::draw_game(const FrameContext& frame) {
    const bool flat = session_->game().rules().size.one_deep();
    const std::array<scene::Rect, 2> areas =
        ui::versus_areas(gui(), frame.area, against_bot() && (!flat || frame.area.size().x < gui().px(1100)));
    divide_ = areas[1].low.x;
    std::vector<scene::DrawList> rooms;
    for (const int side : {0, 1}) rooms.push_back(draw_side(side, areas[side], frame));
    const play::VersusMatch& match = session_->match();
    ui::draw_scoreboard(gui(), frame.area,
                        {{name_of(0), name_of(1)},
                         {match.wins(0), match.wins(1)},
                         play::VersusMatch::wins_needed,
                         session_->game().ticks()});
    if (over() && frame.cards) draw_end(frame);
    return rooms;
}

}  // namespace roomfall::app
