#pragma once

#include "bot/solver.hpp"
#include "support/driver.hpp"
#include "support/results.hpp"

// Ways through the menus and the games, by keys and clicks.
namespace roomfall::test {

using input::Action;

inline void open_mode(Driver& play, const char* tab, const char* room = nullptr) {
    if (std::string& chosen = play.app->navigator().menus().modes.room; chosen.empty()) chosen = "cross";
    if (play.find("Modes")) play.click("Modes");
    play.click(tab);
    if (room != nullptr) play.click(room);
}

inline void start_mode(Driver& play, const char* tab, const char* room = nullptr) {
    open_mode(play, tab, room);
    play.click("Start");
    play.wait_out_the_count();
}

inline void press_for(Driver& play, const bot::Commands& commands) {
    for (const Command command : commands) {
        const Action action = must(play.room_view().facing().action_for(command, play.room_view().layout()));
        const Button button = play.settings().controls.bindings[action][0];
        play.down(button);
        play.up(button);
    }
    play.frame();
    while (play.game().status() == Status::Erasing) play.frame(0.1);
}

// `pause` is the tenths of a second before each piece.
inline void press_on_to_the_end(Driver& play, int pause = 1) {
    bot::Search search(bot::skill_of(3));
    while (!play.session().ended()) {
        for (int i = 0; i < pause && !play.session().ended(); ++i) play.frame(0.1);
        if (play.game().piece() == nullptr) continue;
        search.start(play.game());
        search.think(bot::unlimited);
        press_for(play, search.plan().commands);
    }
    play.settle();
}

inline void press_the_solution(Driver& play) {
    bot::Solver solver;
    solver.start(play.game());
    solver.think(bot::unlimited);
    for (const bot::Plan& move : solver.solution().moves) press_for(play, move.commands);
    play.wait_until([&] { return play.app->screen().over(); });
    play.let_go();
    play.settle();
}

inline void lose(Driver& play) {
    while (!play.session().ended()) play.tap(Button::Space);
    play.settle();
}

// The first drop erases a line.
inline app::Launch one_short() {
    return loading(
        R"({"rules": {"width": 5, "depth": 5}, "cubes": [[0,0,2],[1,0,2],[3,0,2],[4,0,2]], "queue": [[[0,0,0]]]})");
}

inline void drop_file(Driver& play, const std::string& path) {
    play.send(input::FileDropped{path});
    play.settle();
}

}  // namespace roomfall::test
