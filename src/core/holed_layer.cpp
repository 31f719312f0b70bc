#include "core/holed_layer.hpp"

#include <algorithm>

namespace roomfall {
namespace {

// `count` places along a side. With `every`, each of its places is among them.
std::vector<int> places_along(int side, int count, bool every, Rng& rng) {
    std::vector<int> places(count);
    for (int i = 0; i < count; ++i) places[i] = every && i < side ? i : rng.below(side);
    rng.shuffle(places);
    return places;
}

}  // namespace

Cells draw_holes(RoomSize size, KillModes kill, Rng& rng) {
    const int count = std::max(kill.x ? size.depth : 1, kill.z ? size.width : 1);
    const std::vector<int> xs = places_along(size.width, count, kill.z, rng);
    const std::vector<int> zs = places_along(size.depth, count, kill.x, rng);
    Cells holes(count);
    for (int i = 0; i < count; ++i) holes[i] = {xs[i], 0, zs[i]};
    return sorted(std::move(holes));
}

}  // namespace roomfall
