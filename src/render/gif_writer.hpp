#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/image.hpp"

struct GifFileType;

namespace roomfall::render {

// Makes a looping GIF, a picture at a time.
//
// It keeps what a viewer shows by now. A frame holds only the pixels that are visibly off from that, in a palette
// made for those alone, and the rest are transparent. So what stands still costs nothing, and is refined over two or
// three frames far past 256 colours. A pixel is replaced only by a better one, so nothing flickers.
//
// The file never outgrows its allowance. As it nears that, pixels may be further off; at worst, a picture is skipped.
class GifWriter {
public:
    // In bytes.
    struct Allowance {
        std::size_t at_once = 0;  // It must be well over the largest frame, which is a byte and a half a pixel.
        std::size_t a_frame = 0;
    };

    // `delay` is each frame's, in hundredths of a second.
    GifWriter(scene::ivec2 size, int delay, Allowance allowance);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const scene::Image& picture);
    // Nothing may be added afterwards.
    std::string finish();

private:
    struct Patch;
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    Patch patch_for(const scene::Image& picture, int tolerance);
    void write(Patch patch);

    scene::ivec2 size_;
    int delay_;
    Allowance allowance_;
    std::size_t frames_ = 0;
    std::vector<scene::Rgba> shown_;  // With no alpha until it is first painted.
    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_;  // It writes to bytes_ even as it closes.
};

}  // namespace roomfall::render
