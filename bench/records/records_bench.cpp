// Seeking in and saving an hour-long game, opening the scores with 20,000 records on disk, and how loading scales.

#include <benchmark/benchmark.h>

#include "platform/disk_storage.hpp"
#include "play/round/replay.hpp"
#include "play/scores/progress.hpp"
#include "play/scores/score_book.hpp"
#include "support/plain_player.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall {
namespace {

constexpr int hour = 3600 * ticks_per_second;
constexpr int stored_games = 20'000;

// In the largest room, whose checkpoints cost the most, at about four commands a second.
const play::Session& hour_long_match() {
    static const play::Session session = [] {
        formats::RulesFile rules = formats::default_preset();
        rules.rules.size = {32, 32, 60, 4};
        play::Session playing{play::Plan::game(rules, 1)};
        while (playing.game().ticks() < hour && !playing.ended()) test::play_plainly(playing, 1, 15);
        return playing;
    }();
    return session;
}

void seek_whole(play::Replay& replay, Tick tick) {
    for (replay.seek(tick); replay.seeking();) replay.seek_on();
}

// The worst case, and what every seek would cost with no checkpoints.
void seek_first_time_to_the_end(benchmark::State& state) {
    const play::Record record = hour_long_match().record(0);
    for ([[maybe_unused]] auto round : state) {
        play::Replay replay(record);
        seek_whole(replay, hour);
    }
    state.counters["ticks"] = static_cast<double>(record.summary.result.ticks);
    state.counters["commands"] = static_cast<double>(record.steps.size());
}

void seek_anywhere_after_that(benchmark::State& state) {
    play::Replay replay(hour_long_match().record(0));
    seek_whole(replay, hour);
    Rng rng(1, Stream::Bot);
    for ([[maybe_unused]] auto round : state) seek_whole(replay, rng.below(hour));
}

// A frame's share of saving: the disk is waited for elsewhere.
void encode_saved_game(benchmark::State& state) {
    const play::Session& session = hour_long_match();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(write_record(session.record(0)));
    state.counters["bytes"] = static_cast<double>(write_record(session.record(0)).size());
}

// Games of 20 to 220 pieces under all nine presets.
platform::DiskStorage& full_storage() {
    static const test::ScratchFolder folder;
    static platform::DiskStorage storage = [] {
        std::vector<play::Record> games;
        for (int game = 0; game < 99; ++game) {
            const formats::RulesFile& rules = *formats::find_preset(formats::preset_names[game % 9]);
            games.push_back(test::finished_game(rules, 20 + game / 9 * 20, game));
        }
        for (int file = 0; file < stored_games; ++file) {
            play::Record& game = games[file % games.size()];
            game.summary.date += 600;
            folder.write("records/" + play::record_name(game), write_record(game));
        }
        return platform::DiskStorage(folder.path());
    }();
    return storage;
}

void first_visit_until_rows_show(benchmark::State& state) {
    platform::DiskStorage& storage = full_storage();
    for ([[maybe_unused]] auto round : state) {
        storage.remove(play::score_cache_file);
        play::ScoreBook book(storage);
        book.refresh();
        while (!book.ready()) book.work();
        benchmark::DoNotOptimize(book.tables());
    }
}

// Until every screen has its true figures.
void visit(benchmark::State& state, bool first) {
    platform::DiskStorage& storage = full_storage();
    for ([[maybe_unused]] auto round : state) {
        if (first) storage.remove(play::score_cache_file);
        play::ScoreBook book(storage);
        book.refresh();
        book.finish();
        state.counters["games"] = static_cast<double>(play::Progress(book.standings()).games);
    }
}

// The baseline.
void scores_by_loading_every_record(benchmark::State& state) {
    platform::DiskStorage& storage = full_storage();
    const play::Place folder{play::Area::Data, "records"};
    const std::vector<std::string> files = storage.list(folder).value();
    for ([[maybe_unused]] auto round : state) {
        for (const std::string& file : files) benchmark::DoNotOptimize(load_record(storage, folder / file).value());
    }
}

// With as many cubes as commands.
void load_script_of(benchmark::State& state) {
    std::string cubes;
    std::string commands;
    for (int i = 0; i < state.range(); ++i) {
        cubes += "[1, 0, 1], ";
        commands += "\"x+\", ";
    }
    const formats::Source source{"", "{\"cubes\": [" + cubes + "[0, 0, 0]], \"commands\": [" + commands + "\"drop\"]}"};
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(read_script(source).value());
}

BENCHMARK(seek_first_time_to_the_end)->Unit(benchmark::kMillisecond);
BENCHMARK(seek_anywhere_after_that)->Unit(benchmark::kMillisecond);
BENCHMARK(encode_saved_game)->Unit(benchmark::kMillisecond);
BENCHMARK(first_visit_until_rows_show)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(visit, first, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(visit, later, false)->Unit(benchmark::kMillisecond);
BENCHMARK(scores_by_loading_every_record)->Unit(benchmark::kMillisecond);
BENCHMARK(load_script_of)->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace roomfall
