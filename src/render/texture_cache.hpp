#pragma once

#include <map>

#include "render/gl.hpp"
#include "scene/image.hpp"

namespace roomfall::render {

enum class Sampling : std::uint8_t {
    Plain,      // For pictures drawn at about their own size.
    Tile,       // Repeating, from the nearest mipmap: half the cost of blending two, without a GPU.
    SmoothTile  // Repeating, between mipmaps.
};

// The GL textures of images. One that goes unused for a while is freed.
class TextureCache {
public:
    void bind(int unit, const scene::Image& image, Sampling sampling);
    void end_frame();

private:
    struct Entry {
        Texture texture;
        int idle_frames = 0;
    };

    std::map<std::pair<std::uint64_t, Sampling>, Entry> entries_;
};

}  // namespace roomfall::render
