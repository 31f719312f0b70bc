#pragma once

#include <set>
#include <span>

#include "app/fingers.hpp"
#include "app/opening.hpp"
#include "app/screen.hpp"
#include "app/tick_clock.hpp"

namespace roomfall::app {

struct FrameInput {
    double time = 0;      // In seconds. It never runs backwards.
    scene::ivec2 window;  // The framebuffer's size; 0 while it is minimised.
    std::span<const input::Signal> signals;
    bool shown = true;  // Otherwise the interface acts on the signals, and the picture is left for the next frame.
};

struct FrameResult {
    std::int64_t painted = 0;  // Pixels. With none, the window need not be shown again.
    bool running = false;      // Time passes: show each frame, changed or not, to keep in step with the display.
    bool moving = false;       // The next frame should come at once.
    // Otherwise, how long it can wait if no signal comes; none is for ever.
    std::optional<double> wait;
};

// The whole game, without a window: the platform owns the loop, and calls frame().
class App {
public:
    // The host and the storage must outlive it, and the renderer too unless it is null.
    App(Host& host, play::Storage& storage, render::Renderer* renderer, const Launch& wanted = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    FrameResult frame(const FrameInput& input);
    // Saves the game and the settings. Call it before the program ends, and whenever it might without warning.
    void save();

    // Whether the interface still has signals to act on. It takes a press and a release in frames of their own.
    bool input_waiting() const { return shell_.gui.input_waiting() || fingers_.tapping(); }
    bool quitting() const { return shell_.quitting; }
    Shell& shell() { return shell_; }
    Screen& screen() { return *screen_; }

private:
    // A page of the app's own is over the screen and the panel.
    bool covered() const { return showing_keys_ || shell_.dialog != nullptr; }
    bool keys_steer() const;
    void run_until(double time);
    void change_screen();

    void hear(const input::Signal& signal);
    void hear(input::ButtonChange change);
    void hear_pad(const input::signal::Pad& pad);
    void hear_unknown_pad(const std::string& name);
    void hear_pointer(const input::Signal& signal);
    bool press_anywhere(input::Button button, std::optional<input::Action> action);
    bool just_ended() const;
    bool stray(input::Button button) const;

    std::int64_t draw(const FrameInput& input, float seconds);
    std::int64_t paint(render::Frame frame);
    void choose_detail(scene::ivec2 window);
    void show_dialog();
    void show_panel();
    void follow_full_screen();
    void tidy_up(bool now);

    Shell shell_;
    std::unique_ptr<Screen> screen_;
    TickClock clock_;
    Pointer pointer_;
    Fingers fingers_{shell_};
    std::array<input::PadReader, input::pad_count> pads_;
    bool showing_keys_ = false;
    std::optional<double> last_frame_;
    double now_ = 0;
    double steered_at_ = -1;  // When the keys last steered a piece.
    int frames_to_settle_ = 0;
    bool was_moving_ = false;
    bool was_painted_ = false;
    render::QualityGovernor governor_;
    std::set<std::string> unknown_pads_;
    ui::Settings settings_seen_;
    std::optional<double> save_at_;
    bool full_screen_ = false;
};

}  // namespace roomfall::app
