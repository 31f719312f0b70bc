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
    enum class Order : std::uint8_t { Rgba, Bgra };
    // Showing a picture is a plain copy for a software renderer if its bytes are in the window's order.
#ifdef __EMSCRIPTEN__
    static constexpr Order windows_order = Order::Rgba;
#else
    static constexpr Order windows_order = Order::Bgra;
#endif

    Target(ivec2 size, const Renderbuffer* depth, Order order = windows_order);
    // With multisampling. It can be copied only to a target of its own size, in the order Rgba.
    Target(ivec2 size, const Renderbuffer& depth, int samples);

    ivec2 size() const { return size_; }
    Rect whole() const { return {{0, 0}, size_}; }

    void bind() const;
    // To be read with filtering. It must have no multisampling.
    void bind_as_texture(int unit) const;
    // Fills `rect` with that part of `source`, which is stretched to this size.
    void copy_from(const Target& source, const Rect& rect) const;
    void copy_to_window() const;
    scene::Image read() const;
    // Until all drawing on it is done.
    void wait() const;

private:
    ivec2 size_;
    Framebuffer framebuffer_;
    std::optional<Texture> texture_;
    std::optional<Renderbuffer> samples_;
};

}  // namespace roomfall::render
