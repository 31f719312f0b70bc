#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <span>
#include <utility>

#include "scene/maths.hpp"

// Owners of GL objects. The module uses only what OpenGL 3.3 core and WebGL 2 share.
namespace roomfall::render {

using scene::ivec2;
using scene::Rect;

enum class Kind : std::uint8_t { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

template <Kind kind>
class Object {
public:
    Object() : name_(create(kind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy(kind, name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<Kind::Buffer>;
using Texture = Object<Kind::Texture>;
using Framebuffer = Object<Kind::Framebuffer>;
using Renderbuffer = Object<Kind::Renderbuffer>;

struct Attribute {
    GLint components;
    GLenum type;
    bool normalised;
    std::size_t offset;
};

// Vertices and indices, with their layout.
class Geometry {
public:
    Geometry(std::size_t stride, std::initializer_list<Attribute> attributes);

    void bind() const { glBindVertexArray(array_.name()); }
    template <typename Item>
    void set_vertices(std::span<const Item> items) {
        upload(GL_ARRAY_BUFFER, vertices_, std::as_bytes(items));
    }
    // Two triangles for each of these quadrilaterals, which are runs of four vertices.
    void set_quads(std::span<const std::uint32_t> quads);
    // The same for the first `count`, in order.
    void set_first_quads(std::size_t count);
    void draw_quads() const;

private:
    void upload(GLenum target, const Buffer& buffer, std::span<const std::byte> bytes) const;

    Object<Kind::VertexArray> array_;
    Buffer vertices_;
    Buffer indices_;
    std::size_t quads_ = 0;
    std::size_t quads_in_order_ = 0;  // How many the index buffer holds, if they are in order.
};

// Runs the program in use, whose vertex shader is backdrop.vert, on every pixel.
void cover_target();
void set_sampling(GLint shrink, GLint wrap);
void set_enabled(GLenum capability, bool on);
void set_scissor(const Rect& rect);

}  // namespace roomfall::render
