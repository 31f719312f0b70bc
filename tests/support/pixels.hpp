#pragma once

#include <algorithm>

#include "scene/image.hpp"

namespace roomfall::test {

// How many pixels are further apart than `tolerance` in some channel.
inline int differing(const scene::Image& a, const scene::Image& b, int tolerance = 0) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const glm::ivec4 apart = glm::abs(glm::ivec4(a.pixels()[i]) - glm::ivec4(b.pixels()[i]));
        count += std::max({apart.r, apart.g, apart.b}) > tolerance ? 1 : 0;
    }
    return count;
}

}  // namespace roomfall::test
