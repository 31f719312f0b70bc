#include "scene/image.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>

namespace roomfall::scene {
namespace {

std::uint64_t new_id() {
    static std::atomic<std::uint64_t> made = 0;
    return ++made;
}

}  // namespace

Image::Image(ivec2 size, std::vector<Rgba> pixels)
    : size_(size),
      pixels_(std::move(pixels)),
      opaque_(std::all_of(pixels_.begin(), pixels_.end(), [](Rgba pixel) { return pixel.a == 255; })),
      id_(new_id()) {
    assert(static_cast<int>(pixels_.size()) == size.x * size.y);
}

Image halved(const Image& image) {
    const ivec2 size = glm::max(image.size() / 2, 1);
    const ivec2 step = glm::min(image.size() - 1, 1);
    std::vector<Rgba> pixels;
    pixels.reserve(size.x * size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto at = [&](int right, int down) { return glm::ivec4(image.at(2 * x + right, 2 * y + down)); };
            pixels.emplace_back((at(0, 0) + at(step.x, 0) + at(0, step.y) + at(step.x, step.y) + 2) / 4);
        }
    }
    return {size, std::move(pixels)};
}

}  // namespace roomfall::scene
