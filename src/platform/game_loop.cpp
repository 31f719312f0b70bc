#include "platform/game_loop.hpp"

#include <algorithm>
#include <csignal>

#include "app/app.hpp"
#include "platform/pads.hpp"
#include "platform/window.hpp"

namespace roomfall::platform {
namespace {

// Pads and signals send no event, so a wait for events must end now and then to look at them.
constexpr double longest_wait = 0.2;
constexpr double longest_wait_with_a_pad = 1.0 / 60;

volatile std::sig_atomic_t told_to_stop = 0;

void stop_on_signals() {
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) std::signal(number, [](int) { told_to_stop = 1; });
}

// Returns whether the window's picture must be shown again. Waiting for events, not sleeping, stamps each with
// the time at which it came.
bool wait_for_frame(Window& window, double earliest, double latest) {
    bool exposed = false;
    window.wait(0);
    while (told_to_stop == 0 && !window.closed()) {
        exposed = window.take_exposure() || exposed;
        const double left = (exposed || window.has_signals() ? earliest : latest) - Window::time();
        if (left <= 0) break;
        window.wait(std::min(left, window.has_pad() ? longest_wait_with_a_pad : longest_wait));
    }
    return exposed;
}

}  // namespace

formats::Result<void> play_in_window(play::Storage& storage, const app::Launch& launch,
                                     std::optional<scene::ivec2> size) {
    stop_on_signals();
    const auto opened = Window::open(size);
    if (!opened) return formats::fail(opened.error());
    Window& window = **opened;
    render::Renderer renderer;
    app::App app(window, storage, &renderer, launch);
    if (const auto mappings = users_pad_mappings(storage); mappings) {
        Window::add_pad_mappings(*mappings);
    } else {
        app.shell().complain(mappings.error().message);
    }

    // Waiting for the display does not pace every system, so the loop keeps time too. On a GPU it runs a little
    // fast, to leave the last word to the display.
    const double period = renderer.software() ? 1.0 / 60 : 0.95 / std::max(60, window.refresh_rate());
    double due = Window::time();
    bool exposed = false;
    while (told_to_stop == 0 && !window.closed() && !app.quitting()) {
        const std::vector<input::Signal> signals = window.take_signals();
        const double now = Window::time();
        const app::FrameResult result = app.frame({now, window.size(), signals});
        if ((result.painted > 0 || result.running || exposed) && window.size().x > 0 && window.size().y > 0) {
            renderer.show_in_window();
            window.show_frame();
        }
        due = std::max(due, now - period) + period;
        exposed = wait_for_frame(window, due, result.moving ? due : std::max(due, now + result.wait.value_or(1e9)));
    }
    app.save();
    return {};
}

}  // namespace roomfall::platform
