#pragma once

#include <map>
#include <span>
#include <string>

#include "render/gl.hpp"

namespace roomfall::render {

// A shader program in use. Setting a uniform that its variant lacks does nothing.
class Program {
public:
    // From shaders/VERTEX.vert and shaders/FRAGMENT.frag, with each word of `defines` defined.
    // Throws std::runtime_error if the driver refuses them.
    Program(const std::string& vertex, const std::string& fragment, const std::string& defines);

    void use() const { glUseProgram(program_.name()); }
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, scene::vec2 value) const;
    void set(const char* uniform, scene::vec3 value) const;
    void set(const char* uniform, scene::vec4 value) const;
    void set(const char* uniform, std::span<const scene::vec3> values) const;
    void set(const char* uniform, const scene::mat4& value) const;

private:
    GLint location(const char* uniform) const { return glGetUniformLocation(program_.name(), uniform); }

    Object<Kind::Program> program_;
};

// Compiles each variant when it is first used. Without a GPU a branch costs as much as taking both ways,
// so features are compiled out instead.
class Programs {
public:
    const Program& use(const std::string& name, const std::string& defines = "") { return use(name, name, defines); }
    const Program& use(const std::string& vertex, const std::string& fragment, const std::string& defines);

private:
    std::map<std::string, Program> compiled_;
};

}  // namespace roomfall::render
