// What the small rooms of an online round cost: bots in a lobby of a server in memory, watched in the real window with
// no frame limit. The server's time, and so the bots' thinking, is left out.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <numeric>

#include "app/app.hpp"
#include "platform/desktop_host.hpp"
#include "platform/window.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/fake_network.hpp"

namespace {

using namespace roomfall;

constexpr scene::ivec2 window_size{1280, 720};
constexpr int frames = 15 * ticks_per_second;
constexpr int level = 3;

struct WiredHost final : platform::DesktopHost {
    std::unique_ptr<online::Socket> dial(const online::Address& server) override { return network.dialer()(server); }

    test::FakeNetwork network;
};

// The CPU's milliseconds for each frame, sorted.
std::vector<double> measure(platform::Window& window, std::string_view preset, int players) {
    WiredHost host;
    render::Renderer renderer;
    play::MemoryStorage storage;
    app::App app(host, storage, &renderer, {});
    app.services().profile.settings.display.quality = render::Quality::Fast;
    app::Online& online = app.services().online;
    formats::RulesFile rules = *formats::find_preset(preset);
    rules.rules.holed_layers = 4;
    online.connect(test::FakeNetwork::address(), {.name = "Watcher"});
    online.send(online::request::MakeLobby{rules});
    online.send(online::request::Watch{});
    for (int bot = 0; bot < players; ++bot) online.send(online::request::AddBot{level});
    online.send(online::request::Start{});

    std::vector<double> taken;
    for (int frame = 0; std::ssize(taken) < frames; ++frame) {
        if (frame == 2 * frames) throw std::runtime_error("the round did not begin");
        const double time = static_cast<double>(frame) / ticks_per_second;
        host.network.run_to(online::Seconds(time));
        const std::clock_t start = std::clock();
        app.frame({time, window_size, {}});
        renderer.show_in_window();
        window.show_frame();
        if (online.round() && online.round()->game(0).ticks() > 0)
            taken.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::sort(taken.begin(), taken.end());
    return taken;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

int main() try {
    const auto window = platform::Window::open(window_size);
    if (!window) throw std::runtime_error(window.error().message);
    for (const std::string_view preset : {"cross", "standard-2d"}) {
        const std::vector<double> two = measure(**window, preset, 2);
        const std::vector<double> eight = measure(**window, preset, 8);
        constexpr int slow = frames * 95 / 100;
        fmt::print(
            "{:12} ms of CPU a frame: two rooms {:.1f}, eight {:.1f} ({:.2f} times); 95th centile {:.1f}, {:.1f}\n",
            preset, mean_of(two), mean_of(eight), mean_of(eight) / mean_of(two), two[slow], eight[slow]);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
