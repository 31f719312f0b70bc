#pragma once

#include <memory>
#include <vector>

#include "scene/maths.hpp"

namespace roomfall::scene {

// A picture in memory, top row first. Its colours are multiplied by their alpha, so filtering leaves no dark fringes.
class Image {
public:
    Image(ivec2 size, std::vector<Rgba> pixels);

    ivec2 size() const { return size_; }
    const std::vector<Rgba>& pixels() const { return pixels_; }
    Rgba at(int x, int y) const { return pixels_[y * size_.x + x]; }
    bool opaque() const { return opaque_; }
    // Different for each image made, so that a texture made from it can be kept.
    std::uint64_t id() const { return id_; }

private:
    ivec2 size_;
    std::vector<Rgba> pixels_;
    bool opaque_;
    std::uint64_t id_;
};

using ImagePtr = std::shared_ptr<const Image>;

// Half as wide and high, rounded down but never to nothing.
Image halved(const Image& image);

}  // namespace roomfall::scene
