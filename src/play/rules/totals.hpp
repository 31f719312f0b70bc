#pragma once

#include <algorithm>
#include <limits>

#include "core/tally.hpp"

namespace roomfall::play {

// Rules can make a score of nearly any size.
inline void add_up(std::int64_t& sum, std::int64_t more) {
    sum += std::min(more, std::numeric_limits<std::int64_t>::max() - sum);
}

inline void add_up(Tally& sum, const Tally& more) {
    add_up(sum.score, more.score);
    add_up(sum.placed, more.placed);
    add_up(sum.cubes_placed, more.cubes_placed);
    add_up(sum.cubes_erased, more.cubes_erased);
    add_up(sum.erased.x, more.erased.x);
    add_up(sum.erased.z, more.erased.z);
    add_up(sum.erased.plane, more.erased.plane);
    sum.best_chain = std::max(sum.best_chain, more.best_chain);
}

}  // namespace roomfall::play
