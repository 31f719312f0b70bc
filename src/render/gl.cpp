#include "render/gl.hpp"

#include <numeric>
#include <vector>

namespace roomfall::render {

GLuint create(Kind kind) {
    GLuint name = 0;
    switch (kind) {
        case Kind::Buffer: glGenBuffers(1, &name); break;
        case Kind::VertexArray: glGenVertexArrays(1, &name); break;
        case Kind::Texture: glGenTextures(1, &name); break;
        case Kind::Framebuffer: glGenFramebuffers(1, &name); break;
        case Kind::Renderbuffer: glGenRenderbuffers(1, &name); break;
        case Kind::Program: name = glCreateProgram(); break;
    }
    return name;
}

void destroy(Kind kind, GLuint name) {
    if (name == 0) return;
    switch (kind) {
        case Kind::Buffer: glDeleteBuffers(1, &name); break;
        case Kind::VertexArray: glDeleteVertexArrays(1, &name); break;
        case Kind::Texture: glDeleteTextures(1, &name); break;
        case Kind::Framebuffer: glDeleteFramebuffers(1, &name); break;
        case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
        case Kind::Program: glDeleteProgram(name); break;
    }
}

Geometry::Geometry(std::size_t stride, std::initializer_list<Attribute> attributes) {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.components, attribute.type,
                              attribute.normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                              reinterpret_cast<const void*>(attribute.offset));
    }
}

void Geometry::upload(GLenum target, const Buffer& buffer, std::span<const std::byte> bytes) const {
    bind();
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

void Geometry::set_quads(std::span<const std::uint32_t> quads) {
    std::vector<std::uint32_t> indices;
    indices.reserve(quads.size() * 6);
    for (const std::uint32_t quad : quads) {
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(quad * 4 + corner);
    }
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(std::span(indices)));
    quads_ = quads.size();
    quads_in_order_ = 0;
}

void Geometry::set_first_quads(std::size_t count) {
    if (count > quads_in_order_) {
        std::vector<std::uint32_t> quads(count * 2);
        std::iota(quads.begin(), quads.end(), 0);
        set_quads(quads);
        quads_in_order_ = quads.size();
    }
    quads_ = count;
}

void Geometry::draw_quads() const {
    if (quads_ == 0) return;
    bind();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quads_ * 6), GL_UNSIGNED_INT, nullptr);
}

void cover_target() {
    glDisable(GL_DEPTH_TEST);
    const Geometry no_vertices(0, {});
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void set_sampling(GLint shrink, GLint wrap) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrink);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, shrink == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void set_enabled(GLenum capability, bool on) {
    if (on) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

void set_scissor(const Rect& rect) {
    const ivec2 low(rect.low);
    const ivec2 size = glm::max(ivec2(rect.high) - low, 0);
    glScissor(low.x, low.y, size.x, size.y);
}

}  // namespace roomfall::render
