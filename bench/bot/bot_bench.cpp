// Move generation beside the plain search, on positions from the bot's own games; and what one slice of thought costs.

#include <benchmark/benchmark.h>

#include <ctime>

#include "bot/games.hpp"
#include "support/plain_search.hpp"

namespace roomfall {
namespace {

constexpr std::size_t sampled_positions = 40;
constexpr int slice_rounds = 6;

double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

// A beginner's, which have ledges and holes to search.
std::vector<Game> positions_in(const char* preset) {
    const Game start(test::preset_setup(preset));
    Game game = start;
    bot::Search search(bot::skill_of(1));
    std::vector<Game> positions;
    while (positions.size() < sampled_positions) {
        bot::play_until(game, search, game.tally().placed + 3);
        if (game.ended()) game = start;
        positions.push_back(game);
    }
    return positions;
}

void move_generation(benchmark::State& state, const char* preset) {
    const std::vector<Game> positions = positions_in(preset);
    const bot::Repertoire repertoire(positions.front());
    bot::MoveGenerator generator;
    double columns = 0;
    double plain = 0;
    for ([[maybe_unused]] auto round : state) {
        const double start = cpu_seconds();
        for (const Game& game : positions) {
            generator.start(game.grid(), repertoire.move_table(game.piece()->shape), game.piece()->pose);
            bot::Nodes budget = bot::unlimited;
            generator.advance(budget);
            benchmark::DoNotOptimize(generator.placements());
        }
        const double between = cpu_seconds();
        for (const Game& game : positions) {
            const Piece& piece = *game.piece();
            benchmark::DoNotOptimize(
                test::plain_rests(game.grid(), game.shape(piece.shape), piece.pose, game.rules().kicks));
        }
        columns += between - start;
        plain += cpu_seconds() - between;
    }
    const double searches = static_cast<double>(state.iterations()) * sampled_positions;
    state.counters["columns_us"] = columns / searches * 1e6;
    state.counters["plain_us"] = plain / searches * 1e6;
    state.counters["times_faster"] = plain / columns;
}

// Each slice is timed in every round and its least time is kept, which takes out the machine's own pauses.
void slices(benchmark::State& state, const char* preset, RoomSize size) {
    Rng rng(1, Stream::Garbage);
    Setup setup = test::preset_setup(preset);
    setup.rules.size = size;
    setup.cubes = test::ragged_stack(size, size.height / 2, 15, rng);
    const Game start(setup);
    bot::Search search;
    std::vector<double> times;
    constexpr int pieces = 5;
    for ([[maybe_unused]] auto round : state) {
        Game game = start;
        std::size_t slice = 0;
        while (!game.ended() && game.tally().placed < pieces) {
            double before = cpu_seconds();
            search.start(game);
            for (bool done = false; !done; ++slice) {
                done = search.think(bot::frame_slice);
                const double taken = cpu_seconds() - before;
                before += taken;
                if (slice == times.size()) times.push_back(taken);
                times[slice] = std::min(times[slice], taken);
            }
            for (const Command command : search.plan().commands) game.apply(command);
            while (game.status() == Status::Erasing) game.tick();
        }
    }
    state.counters["longest_slice_us"] = *std::max_element(times.begin(), times.end()) * 1e6;
    state.counters["slices_a_piece"] = static_cast<double>(times.size()) / pieces;
}

BENCHMARK_CAPTURE(move_generation, room, "room");
BENCHMARK_CAPTURE(move_generation, pit_wild, "pit-wild");
BENCHMARK_CAPTURE(move_generation, pit_soma, "pit-soma");
BENCHMARK_CAPTURE(move_generation, standard_2d, "standard-2d");
BENCHMARK_CAPTURE(slices, pit_flat, "pit-flat", RoomSize{5, 5, 12, 0})->Iterations(slice_rounds);
BENCHMARK_CAPTURE(slices, room, "room", RoomSize{})->Iterations(slice_rounds);
BENCHMARK_CAPTURE(slices, largest_lines, "room", RoomSize{32, 32, 60, 0})->Iterations(slice_rounds);
BENCHMARK_CAPTURE(slices, largest_planes, "pit-wild", RoomSize{32, 32, 60, 0})->Iterations(slice_rounds);

}  // namespace
}  // namespace roomfall
