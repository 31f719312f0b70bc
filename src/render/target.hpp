#pragma once

#include <optional>

#include "render/gl.hpp"
#include "scene/image.hpp"

namespace roomfall::render {

Renderbuffer make_renderbuffer(GLenum format, ivec2 size, int samples);

// Something to draw on. Its first row is the top of the picture, as in an image.
// It throws if the driver cannot make it.
class Target {
public:
    // `window_order` stores the bytes as a software renderer's window does, which makes showing it a plain copy.
    Target(ivec2 size, const Renderbuffer* depth, bool window_order);
    // With multisampling.
    Target(ivec2 size, const Renderbuffer& depth, int samples);

    ivec2 size() const { return size_; }
    Rect whole() const { return {{0, 0}, size_}; }

    void bind() const;
    void copy_from(const Target& source, const Rect& rect) const;
    void copy_to_window() const;
    scene::Image read() const;

private:
    ivec2 size_;
    Framebuffer framebuffer_;
    std::optional<Texture> texture_;
    std::optional<Renderbuffer> samples_;
};

}  // namespace roomfall::render
