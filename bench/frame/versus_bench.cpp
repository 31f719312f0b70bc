// What two rooms side by side cost: half a minute of versus between two bots, in the real window, with no frame limit.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>

#include "app/app.hpp"
#include "bot/player.hpp"
#include "platform/window.hpp"
#include "play/storage/memory_storage.hpp"

namespace {

using namespace roomfall;

constexpr scene::ivec2 window_size{1280, 720};
constexpr int frames = 30 * ticks_per_second;
constexpr int level = 3;

// The left player's keys, as the bot would press them.
std::vector<input::InputEvent> presses(app::App& app, bot::Player& player, double time) {
    const app::RoomView& room_view = app.screen().view();
    std::vector<input::InputEvent> events;
    for (const Command command : player.commands(app.screen().session()->game())) {
        const input::Button key = app.services()
                                      .profile.settings.controls
                                      .bindings[room_view.facing().action_for(command, room_view.layout()).value()][0];
        for (const bool down : {true, false}) events.push_back({time, input::ButtonChange{key, down}});
    }
    return events;
}

// Both rooms start with `layers` holed layers, so that there are stacks to draw.
void measure(platform::Window& window, std::string_view preset, int layers, bool orbiting) {
    render::Renderer renderer;
    play::MemoryStorage storage;
    app::App app(window, storage, &renderer, {});
    formats::RulesFile rules = *formats::find_preset(preset);
    rules.rules.holed_layers = layers;
    app.services().profile.settings.volumes.muted = true;
    app.services().profile.settings.display.quality = render::Quality::Fast;
    app.go(app::route::Start{play::Plan::versus(rules, 1, {.level = level})});
    bot::Player player(level);
    double time = 0;
    for (int i = 0; i < 80; ++i) app.frame({time += 1.0 / 60, window_size, {}});

    std::vector<double> taken;
    const std::clock_t cpu_start = std::clock();
    for (int i = 0; i < frames; ++i) {
        const double start = platform::Window::time();
        if (orbiting) app.screen().view().orbit({1.F / frames, 0});
        const std::vector<input::InputEvent> events = presses(app, player, time);
        app.frame({time += 1.0 / 60, window_size, events});
        renderer.show_in_window();
        window.show_frame();
        taken.push_back(platform::Window::time() - start);
    }
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC / frames;
    double all = 0;
    for (const double seconds : taken) all += seconds;
    const auto late = std::count_if(taken.begin(), taken.end(), [](double seconds) { return seconds > 1.0 / 60; });
    fmt::print("{:12} {:9} {:6.1f} ms of CPU a frame {:5.0f} frames a second; {} of {} took over 1/60 s\n", preset,
               orbiting ? "orbiting" : "", cpu, frames / all, late, frames);
}

}  // namespace

int main() try {
    const auto window = platform::Window::open(window_size);
    if (!window) throw std::runtime_error(window.error().message);
    measure(**window, "cross", 5, false);
    measure(**window, "cross", 5, true);
    measure(**window, "room", 8, false);
    measure(**window, "room", 8, true);
    measure(**window, "pit-flat", 4, false);
    measure(**window, "standard-2d", 8, false);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
