#pragma once

#include "app/input/pointer.hpp"
#include "app/input/stray_guard.hpp"
#include "app/input/touch_router.hpp"
#include "app/navigation/screen_stack.hpp"

namespace roomfall::app {

// Decides who gets each event. A press of a key or a pad button is first given its meaning and its player, once. It
// then goes down the stack of layers in `layers`, until one takes it. The pointer and the fingers go to whatever is
// under them: a card, or else the screen. The StrayGuard sees every press first.
class InputRouter {
public:
    InputRouter(Services& services, const ScreenStack& screens);

    // Returns where to go, if the event itself asks for that.
    std::optional<Route> handle(const input::InputEvent& event, double now);
    // After anything that may have changed what has the input.
    void follow(double now);
    // The pads' right sticks. Returns whether one is tilted.
    bool orbit(float seconds);

    // Otherwise they move through menus, or are text.
    bool keys_steer() const;
    TouchRouter& touch() { return touch_; }
    const TouchRouter& touch() const { return touch_; }

private:
    // What has the input.
    struct Focus {
        int stack_changes = -1;
        int phase = 0;
        bool panel = false;

        friend bool operator==(const Focus&, const Focus&) = default;
    };

    // Each returns whether it has taken the press.
    using Layer = bool (InputRouter::*)(const Press&);
    static const std::array<Layer, 11> layers;
    bool to_new_binding(const Press& press);
    bool to_guard(const Press& press);
    bool to_paste(const Press& press);
    bool to_text_field(const Press& press);
    bool to_open_list(const Press& press);
    bool to_window_keys(const Press& press);
    bool to_dialog(const Press& press);
    bool to_help(const Press& press);
    bool to_panel(const Press& press);
    bool to_menus(const Press& press);
    bool to_screen(const Press& press);

    Press meaning_of(input::Button button, int pad) const;
    int player_of_pad(int pad) const;
    bool pass_to_gui(const Press& press);
    void handle_button(input::ButtonChange change, int pad);
    void handle_pad(const input::PadChange& pad);
    void handle_unknown_pad(const std::string& name);
    void handle_pointer(const input::InputEvent& event);
    void handle_touch(const input::TouchChange& touch, double time);
    void lose_focus();
    Screen& screen() const { return screens_.top(); }

    Services& services_;
    ui::Gui& gui_;
    const ScreenStack& screens_;
    StrayGuard guard_;
    Pointer pointer_;
    TouchRouter touch_;
    std::array<input::PadReader, input::pad_count> pads_;
    std::set<std::string> unknown_pads_;
    std::set<input::Button> control_keys_;  // Those that are held.
    Focus focus_;
    bool was_steering_ = false;
    double now_ = 0;
    std::optional<Route> route_;
};

}  // namespace roomfall::app
