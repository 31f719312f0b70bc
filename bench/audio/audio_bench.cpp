// What sound costs in real time, OpenAL's mixer thread included. It uses OpenAL's null driver, and is silent.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "audio/mixer.hpp"
#include "audio/music.hpp"
#include "formats/world.hpp"

namespace roomfall::audio {
namespace {

constexpr int frames_per_second = 60;
constexpr int measured_frames = 8 * frames_per_second;

Seconds read(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

// Brisk play: ten moves, three turns and a drop each second, and the longest rewards in turn.
void play_briskly(Mixer& mixer, int frame) {
    const Place place{static_cast<float>(frame % 15), 10, 5};
    if (frame % 6 == 0) mixer.play({Sound::Move, frame / 6 % 3, place});
    if (frame % 20 == 0) mixer.play({Sound::Turn, frame / 20 % 6, place});
    if (frame % 60 == 0) mixer.play({Sound::Drop, frame / 60 % 4, place});
    if (frame % 120 == 0) mixer.play({Sound::Plane, frame / 120 % 3, place});
}

void sound(benchmark::State& state, bool resting) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    Mixer mixer(Device::speakers);
    mixer.set_resting(resting);
    mixer.set_music(formats::find_world("cosmos")->music, {.energy = 1, .danger = true});
    mixer.update(read(CLOCK_MONOTONIC));

    // A game's loop wakes each frame with or without sound, so the sleeps are not counted.
    const auto other_threads = [] { return read(CLOCK_PROCESS_CPUTIME_ID) - read(CLOCK_THREAD_CPUTIME_ID); };
    const Seconds start = read(CLOCK_MONOTONIC);
    const Seconds others_before = other_threads();
    Seconds updates{};
    Seconds longest{};
    int frame = 0;
    for ([[maybe_unused]] auto round : state) {
        const Seconds before = read(CLOCK_THREAD_CPUTIME_ID);
        if (!resting) play_briskly(mixer, frame++);
        mixer.update(read(CLOCK_MONOTONIC));
        const Seconds spent = read(CLOCK_THREAD_CPUTIME_ID) - before;
        updates += spent;
        longest = std::max(longest, spent);
        std::this_thread::sleep_for(Seconds{1.0 / frames_per_second});
    }
    const Seconds mixing = other_threads() - others_before;
    state.counters["percent_of_a_core"] = 100 * (updates + mixing) / (read(CLOCK_MONOTONIC) - start);
    state.counters["longest_update_ms"] = 1000 * longest.count();
}

// Ten minutes of a world's music, as the speed rises, with danger in the last. The levels are in decibels of full
// scale.
void music_level(benchmark::State& state) {
    constexpr int seconds = 600;
    const std::string_view world = formats::world_names[state.range(0)];
    Music music(1);
    double peak = 0;
    double power = 0;
    int second = 0;
    for ([[maybe_unused]] auto round : state) {
        for (; second < seconds; ++second) {
            music.follow(formats::find_world(world)->music,
                         {.energy = static_cast<float>(second) / seconds, .danger = second >= seconds - 60});
            for (const double sample : music.next(sample_rate)) {
                peak = std::max(peak, std::abs(sample));
                power += sample * sample / (2.0 * sample_rate * seconds);
            }
        }
    }
    state.SetLabel(std::string(world));
    state.counters["peak_db"] = 20 * std::log10(peak);
    state.counters["rms_db"] = 10 * std::log10(power);
}

BENCHMARK(music_level)
    ->DenseRange(0, std::ssize(formats::world_names) - 1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sound, playing, false)->Iterations(measured_frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sound, resting, true)->Iterations(measured_frames)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace roomfall::audio
