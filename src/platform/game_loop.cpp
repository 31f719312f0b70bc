#include "platform/game_loop.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "platform/display.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

namespace roomfall::platform {
namespace {

// Pads and signals send no event, so a wait for events must end now and then to look at them.
constexpr double longest_wait = 0.2;
constexpr double longest_wait_with_a_pad = 1.0 / 60;

// Waiting for the display does not pace every system, so the loop keeps time too. It runs a little fast, to leave
// the last word to a display that has one.
double frame_period(int refresh_rate) { return refresh_rate > 0 ? 0.95 / std::max(60, refresh_rate) : 1.0 / 60; }

// The game is saved however the loop ends.
class SaveAtTheEnd {
public:
    explicit SaveAtTheEnd(app::App& app) : app_(app) {
        on_losing_the_display([&app] { app.save(); });
    }
    SaveAtTheEnd(const SaveAtTheEnd&) = delete;
    SaveAtTheEnd& operator=(const SaveAtTheEnd&) = delete;
    ~SaveAtTheEnd() {
        on_losing_the_display(nullptr);
        app_.save();
    }

private:
    app::App& app_;
};

// Returns whether the window's picture must be shown again. Waiting for events, not sleeping, stamps each with
// the time at which it came.
bool wait_for_frame(Window& window, double earliest, double latest) {
    bool exposed = false;
    window.wait(0);
    while (!told_to_stop() && !window.closed()) {
        exposed = window.take_exposure() || exposed;
        const double left = (exposed || window.has_events() ? earliest : latest) - Window::time();
        if (left <= 0) break;
        window.wait(std::min(left, window.has_pad() ? longest_wait_with_a_pad : longest_wait));
    }
    return exposed;
}

}  // namespace

formats::Result<void> play_in_window(play::Storage& storage, const app::Launch& launch,
                                     std::optional<scene::ivec2> size) {
    catch_requests_to_stop();
    const auto opened = Window::open(size);
    if (!opened) return formats::fail(opened.error());
    Window& window = **opened;
    render::Renderer renderer;
    app::App app(window, storage, &renderer, launch);
    app.open_in_stages();
    if (const auto mappings = users_pad_mappings(storage); mappings) {
        Window::add_pad_mappings(*mappings);
    } else {
        app.services().notifier.report_error(mappings.error().message);
    }

    const SaveAtTheEnd saving(app);
    double due = Window::time();
    bool exposed = false;
    while (!told_to_stop() && !window.closed() && !app.quitting()) {
        const std::vector<input::InputEvent> events = window.take_events();
        const double now = Window::time();
        const app::FrameResult result = app.frame({now, window.size(), events});
        if ((result.painted > 0 || result.running || exposed) && window.size().x > 0 && window.size().y > 0) {
            renderer.show_in_window();
            window.show_frame();
        }
        const double period = frame_period(window.refresh_rate());
        due = std::max(due, now - period) + period;
        exposed = wait_for_frame(window, due, result.moving ? due : std::max(due, now + result.wait.value_or(1e9)));
    }
    return {};
}

}  // namespace roomfall::platform
