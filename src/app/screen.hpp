#pragma once

#include <vector>

#include "app/pointer.hpp"
#include "app/shell.hpp"
#include "scene/draw_list.hpp"

namespace roomfall::app {

class Stage;

// One frame, as a screen sees it.
struct Moment {
    float seconds = 0;        // Since the last frame.
    float tick_fraction = 0;  // How much of the next tick has passed.
    scene::Rect area;         // What the panel leaves of the window.
    bool cards = true;        // False while the panel or the page of keys has the keyboard, and hides the menus.
};

// Where the title screen opens: on a score table, on the modes, or else on its menu.
struct Landing {
    std::string table;
    bool modes = false;
};

// A state of the app. Nothing in a screen blocks: whatever takes time advances a little with each tick or frame.
class Screen {
public:
    explicit Screen(Shell& shell) : shell_(shell) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // Whether time passes, so that ticks and frames must keep coming.
    virtual bool running() const = 0;
    // Whether the keys steer a piece. Otherwise they move through menus.
    virtual bool steering() const { return false; }
    // Whether it has work to do in slices, though no time passes.
    virtual bool working() const { return false; }
    virtual void tick() {}

    // For every button, whether it is bound or not.
    virtual void press(input::Button button, std::optional<input::Action> action) = 0;
    virtual void release(input::Button /*button*/) {}
    // Returns whether the screen has a use of its own for the second pad. Otherwise that acts as the first does.
    virtual bool take_second_pad(input::ButtonChange /*change*/) { return false; }
    virtual void gesture(const Gesture& gesture) = 0;
    // The player cannot steer any more: the window has lost the focus, or a pad has gone, or a page covers the game.
    virtual void interrupt() {}
    // Keeps what would be lost: the app is ending, or a file has been dropped on it.
    virtual void leave() {}

    // Draws its part of the interface, and returns the rooms to draw.
    virtual std::vector<scene::DrawList> show(const Moment& moment) = 0;

    // The room that the camera's keys move.
    virtual Stage& stage() = 0;
    // The room that a pad's right stick moves.
    virtual Stage& stage_of_pad(int /*number*/) { return stage(); }
    // The game in play, if there is one.
    virtual const play::Match* match() const { return nullptr; }

    // For the panel. Unless a screen says otherwise, it shows and changes the rules of the next game.
    virtual ui::RulesView rules() const { return {shell_.chosen_rules}; }
    virtual void change_rules(const LiveRules& live);
    // "New game with these rules".
    virtual void start(const formats::RulesFile& file);

    // Whether two people share the keyboard, each with keys of their own.
    virtual bool shares_keyboard() const { return false; }

protected:
    static ui::RulesView fixed_rules(const formats::RulesFile& file) {
        return {.file = file, .under_way = true, .fixed = true};
    }

    Shell& shell_;
};

// Esc, or a pad's B.
constexpr bool goes_back(input::Button button) {
    return button == input::Button::Escape || button == input::Button::PadB;
}

}  // namespace roomfall::app
