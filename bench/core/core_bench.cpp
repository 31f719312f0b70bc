// The column bitboards beside a plain grid of nodes, on one seeded stack in the default room.

#include <benchmark/benchmark.h>

#include "core/rng.hpp"
#include "support/plain_grid.hpp"

namespace roomfall {
namespace {

using test::PlainGrid;

constexpr RoomSize size;
constexpr KillModes every_kind{.x = true, .z = true, .plane = true};
constexpr EraseOrder order = EraseOrder::Together;
constexpr int stack_layers = 10;

// A stack with 15% holes, and one more in every line so that nothing is full, as after most locks.
Room holed_stack() {
    Rng rng(1, Stream::Garbage);
    Room room(size);
    for (int y = 0; y < stack_layers; ++y) {
        for (int z = 0; z < size.depth; ++z) {
            for (int x = 0; x < size.width; ++x) {
                if ((x + y) % size.depth != z && rng.below(100) >= 15) room.fill({x, y, z}, {});
            }
        }
    }
    return room;
}

Room stack_with_a_cross() {
    Room room = holed_stack();
    for (int x = 0; x < size.width; ++x) room.fill({x, 2, 3}, {});
    for (int z = 0; z < size.depth; ++z) room.fill({4, 2, z}, {});
    return room;
}

void search_bitboards(benchmark::State& state) {
    const Room room = holed_stack();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(find_erasure(room.grid(), every_kind, order));
}

void search_plain(benchmark::State& state) {
    const PlainGrid grid(holed_stack());
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(grid.wave(every_kind, order));
}

// Each round copies the room, finds the cross and erases it, paint included.
void erase_bitboards(benchmark::State& state) {
    const Room start = stack_with_a_cross();
    for ([[maybe_unused]] auto round : state) {
        Room room = start;
        room.erase(find_erasure(room.grid(), every_kind, order).value().cubes);
        benchmark::DoNotOptimize(room);
    }
}

void erase_plain(benchmark::State& state) {
    const PlainGrid start(stack_with_a_cross());
    for ([[maybe_unused]] auto round : state) {
        PlainGrid grid = start;
        grid.erase(grid.wave(every_kind, order));
        benchmark::DoNotOptimize(grid);
    }
}

// Each round drops a flat L from the ceiling at every place.
template <typename AnyGrid>
void drop_everywhere(benchmark::State& state, const AnyGrid& grid) {
    const Cells ell{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}};
    for ([[maybe_unused]] auto round : state) {
        for (int z = 0; z < size.depth - 1; ++z) {
            for (int x = 0; x < size.width - 2; ++x) {
                benchmark::DoNotOptimize(grid.drop_distance(ell, {x, size.ceiling() - 1, z}));
            }
        }
    }
}

void drop_bitboards(benchmark::State& state) { drop_everywhere(state, holed_stack().grid()); }
void drop_plain(benchmark::State& state) { drop_everywhere(state, PlainGrid(holed_stack())); }

BENCHMARK(search_bitboards);
BENCHMARK(search_plain);
BENCHMARK(erase_bitboards);
BENCHMARK(erase_plain);
BENCHMARK(drop_bitboards);
BENCHMARK(drop_plain);

}  // namespace
}  // namespace roomfall
