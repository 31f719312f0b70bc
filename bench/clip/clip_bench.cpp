// The size of ten seconds of clip, and the time that they take to make. It fails if one is 5 MB.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>

#include "app/room/clip_maker.hpp"
#include "platform/desktop_host.hpp"
#include "platform/offscreen.hpp"
#include "support/plain_player.hpp"

namespace {

using namespace roomfall;

constexpr std::size_t most_bytes = 5'000'000;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

formats::Record sample(const std::string& name) {
    const std::string path = ROOMFALL_SOURCE_DIR "/tests/samples/records/" + name + ".json";
    return formats::read_record({name, formats::read_file(path, 1 << 20).value()}).value();
}

// The stack is drawn again at each of its four pieces a second.
formats::Record largest_room() {
    formats::RulesFile rules = formats::default_preset();
    rules.rules.size = {32, 32, 60, 4};
    rules.rules.holed_layers = 30;
    play::Session session{play::Plan::game(rules, 1)};
    while (session.game().ticks() < play::usual_clip) test::play_plainly(session, 1, 1);
    return session.record(0);
}

// The ten seconds that end with the best moment. Returns their size.
std::size_t measure(std::string_view name, const formats::Record& record, std::string_view world = "") {
    platform::DesktopHost host;
    const settings::Settings settings{.world = std::string(world)};
    const app::Presentation presentation(host, settings, nullptr);
    const double start = host.stopwatch();
    const double cpu_start = cpu_seconds();
    play::HighlightFinder finder(record);
    while (!finder.done()) finder.work();
    const Tick end = finder.best().to;
    app::ClipMaker maker(host, presentation, play::Replay(record),
                         {record.look, play::moved_into(play::whole_of(record), {end - play::usual_clip, end})});
    std::vector<double> steps;
    while (!maker.done()) {
        const double before = cpu_seconds();
        maker.step();
        steps.push_back(cpu_seconds() - before);
    }
    const std::size_t bytes = maker.take_file().size();
    std::sort(steps.begin(), steps.end());
    fmt::print("{:16} {:7} {:5.2f} MB {:5.1f} s {:5.1f} s of CPU; a step's CPU: median {:3.0f} ms, worst {:3.0f} ms\n",
               name, world, static_cast<double>(bytes) / 1e6, host.stopwatch() - start, cpu_seconds() - cpu_start,
               1000 * steps[steps.size() / 2], 1000 * steps.back());
    return bytes;
}

}  // namespace

int main() try {
    const auto context = platform::Offscreen::open().value();
    std::size_t largest = 0;
    for (const std::string_view world : formats::world_names)
        largest = std::max(largest, measure("a Freeze ending", sample("marathon"), world));
    for (const char* name : {"cross", "pit-wild", "modern-2d", "versus", "online"})
        largest = std::max(largest, measure(name, sample(name)));
    largest = std::max(largest, measure("32x32x60", largest_room()));
    return largest < most_bytes ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
