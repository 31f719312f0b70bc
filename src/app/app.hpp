#pragma once

#include <set>
#include <span>

#include "app/input/input_router.hpp"
#include "app/launch.hpp"
#include "app/navigation/screen.hpp"
#include "app/navigator.hpp"
#include "app/painter.hpp"
#include "app/tick_clock.hpp"

namespace roomfall::app {

struct FrameInput {
    double time = 0;      // In seconds. It never runs backwards.
    scene::ivec2 window;  // The framebuffer's size; 0 while it is minimised.
    std::span<const input::InputEvent> events;
    bool shown = true;  // Otherwise the interface acts on the events, and the picture is left for the next frame.
};

struct FrameResult {
    std::int64_t painted = 0;  // Pixels. With none, the window need not be shown again.
    bool running = false;      // Time passes: show each frame, changed or not, to keep in step with the display.
    bool moving = false;       // The next frame should come at once.
    // Otherwise, how long it can wait if no event comes; none is for ever.
    std::optional<double> wait;
};

// The whole game, without a window: the platform owns the loop, and calls frame().
//
// A frame takes each event at its own time, after the ticks that were due before it. It then does a slice of whatever
// work is waiting, and draws. After each of those steps comes update(), which is where anything follows from them.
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

    // Before the first frame, for a player who is waiting for it. A game that starts at once is still shown whole.
    void open_in_stages();
    // As at the start. The game in play is kept.
    void launch(const Launch& wanted);
    void go(Route route);
    // Whether the interface still has events to act on. It takes a press and a release in frames of their own.
    bool input_waiting() const { return services_.presentation.gui.input_waiting() || router_.touch().tapping(); }
    bool quitting() const { return navigator_.quitting(); }

    Services& services() { return services_; }
    Navigator& navigator() { return navigator_; }
    Screen& screen() const { return navigator_.screens().top(); }
    // Null if there is none.
    Dialog* dialog() const { return navigator_.screens().dialog(); }

private:
    void run_until(double time);
    void update();
    void follow_rules();
    bool work();
    std::int64_t draw(const FrameInput& input, float seconds);
    void act_on(const ui::PanelActions& actions);
    void follow_full_screen();
    void tidy_up(bool now);

    Services services_;
    Navigator navigator_{services_};
    InputRouter router_{services_, navigator_.screens()};
    Painter painter_;
    TickClock clock_;
    ui::PanelActions panel_actions_;  // Of the last frame.
    std::optional<Route> dialog_route_;
    std::weak_ptr<play::Session> edited_;  // The session that the panel's rules are of.

    std::optional<double> last_frame_;
    double now_ = 0;
    int frames_to_settle_ = 0;
    bool was_moving_ = false;
    bool was_painted_ = false;
    bool panel_was_open_ = false;
    bool asked_to_keep_data_ = false;
    settings::Settings settings_seen_;
    std::optional<double> save_at_;
    bool full_screen_ = false;
};

}  // namespace roomfall::app
