#include "render/target.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace roomfall::render {

namespace {

constexpr GLenum bgra = 0x80E1;  // WebGL lacks it.

// It is incomplete if it is larger than the driver allows, or if memory has run out.
void refuse_if_incomplete(ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    throw std::runtime_error(
        fmt::format("the graphics driver cannot draw a picture of {} by {} pixels", size.x, size.y));
}

}  // namespace

Renderbuffer make_renderbuffer(GLenum format, ivec2 size, int samples) {
    Renderbuffer buffer;
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    return buffer;
}

Target::Target(ivec2 size, const Renderbuffer* depth, Order order) : size_(size), texture_(std::in_place) {
    glBindTexture(GL_TEXTURE_2D, texture_->name());
    const bool swapped = order == Order::Bgra;
    glTexImage2D(GL_TEXTURE_2D, 0, swapped ? GL_RGBA : GL_RGBA8, size.x, size.y, 0, swapped ? bgra : GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    set_sampling(GL_NEAREST, GL_CLAMP_TO_EDGE);
    bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_->name(), 0);
    if (depth != nullptr)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth->name());
    refuse_if_incomplete(size);
}

Target::Target(ivec2 size, const Renderbuffer& depth, int samples)
    : size_(size), samples_(make_renderbuffer(GL_RGBA8, size, samples)) {
    bind();
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples_->name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth.name());
    refuse_if_incomplete(size);
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

void Target::bind_as_texture(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture_.value().name());
    set_sampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
}

void Target::copy_from(const Target& source, const Rect& rect) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    const bool halved = source.size_ == 2 * size_;
    const bool stretched = source.size_ != size_ && !halved;
    set_enabled(GL_SCISSOR_TEST, stretched);
    if (stretched) {
        // All of it, cut to the rectangle, so that every rectangle is sampled alike and there are no seams.
        set_scissor(rect);
        glBlitFramebuffer(0, 0, source.size_.x, source.size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
        return;
    }
    const ivec2 low(rect.low);
    const ivec2 high(rect.high);
    const int scale = halved ? 2 : 1;
    glBlitFramebuffer(scale * low.x, scale * low.y, scale * high.x, scale * high.y, low.x, low.y, high.x, high.y,
                      GL_COLOR_BUFFER_BIT, halved ? GL_LINEAR : GL_NEAREST);
}

void Target::copy_to_window() const {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, size_.y, size_.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// In WebGL, glFinish does not wait.
void Target::wait() const {
    scene::Rgba pixel{0};
    bind();
    glFlush();
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    glFinish();
}

scene::Image Target::read() const {
    std::vector<scene::Rgba> pixels(size_.x * size_.y);
    bind();
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    for (scene::Rgba& pixel : pixels) pixel.a = 255;
    return {size_, std::move(pixels)};
}

}  // namespace roomfall::render
