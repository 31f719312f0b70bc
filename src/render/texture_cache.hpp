#pragma once

#include <map>

#include "render/gl.hpp"
#include "scene/image.hpp"

namespace roomfall::render {

enum class Sampling : std::uint8_t {
    Plain,      // For pictures drawn at about their own size.
    Tile,       // Repeating, and unfiltered from one mipmap: without a GPU, filtering is a third of a frame.
    SmoothTile  // Repeating, and filtered between mipmaps.
};

// The GL textures of images. One that goes unused for a while is freed.
class TextureCache {
public:
    // For Sampling::Tile, `drawn_size` is about how many pixels wide the tile is drawn.
    void bind(int unit, const scene::Image& image, Sampling sampling, float drawn_size = 0);
    void end_frame();

private:
    struct Entry {
        Texture texture;
        int level = 0;
        int idle_frames = 0;
    };

    std::map<std::pair<std::uint64_t, Sampling>, Entry> entries_;
};

}  // namespace roomfall::render
