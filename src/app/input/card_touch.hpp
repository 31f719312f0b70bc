#pragma once

#include "app/input/touch_track.hpp"
#include "app/services/host.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::app {

// One finger on the menus. A tap is a click, a long press shows the tooltip, a drag up or down scrolls and then
// glides, and any other drag is the mouse's, as for a slider.
class CardTouch {
public:
    CardTouch(ui::Gui& gui, Host& host) : gui_(gui), host_(host) {}

    void begin(const TouchTrack& track);
    void move(int finger, scene::vec2 to, double time);
    void end(int finger, bool cancelled);
    void cancel();

    // After each frame.
    void advance(double now, float seconds);
    bool busy() const { return track_ || lifted_ || glide_ != 0; }
    // A finger has lifted, and the cards have not yet seen all of its tap.
    bool tapping() const { return lifted_; }

    // For the field that is being edited.
    void replace_text(const std::u32string& text);

private:
    enum class State : std::uint8_t { Resting, Hovering, Scrolling, Dragging };

    void point(scene::vec2 at);
    void press(bool down);
    bool scroll(float pixels);

    ui::Gui& gui_;
    Host& host_;
    std::optional<TouchTrack> track_;
    State state_ = State::Resting;
    bool lifted_ = false;  // The pointer is still where the finger was.
    bool caught_ = false;  // The finger came down only to stop a glide.
    scene::vec2 scrolled_at_{0};
    float glide_ = 0;       // Pixels a second.
    float unscrolled_ = 0;  // Dear ImGui scrolls by whole pixels.
};

}  // namespace roomfall::app
