#include "render/programs.hpp"

#include <array>
#include <sstream>
#include <stdexcept>

#include "assets/assets.hpp"

namespace roomfall::render {
namespace {

#ifdef __EMSCRIPTEN__
// Metal and Direct3D take a flat value from another corner than WebGL does, so browsers emulate it, and slowly. A FLAT
// value is the same at every corner, and can be interpolated like any other.
constexpr const char* version = "#version 300 es\nprecision highp float;\n#define FLAT\n";
#else
constexpr const char* version = "#version 330 core\n#define FLAT flat\n";
#endif

void attach(GLuint program, GLenum stage, const std::string& path, const std::string& defines) {
    std::string source = version;
    std::istringstream words(defines);
    for (std::string word; words >> word;) source += "#define " + word + "\n";
    source += assets::get(path);

    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    if (compiled != GL_TRUE) glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);  // It lives on while it is attached, but Emscripten forgets its name.
    if (compiled != GL_TRUE) throw std::runtime_error("the graphics driver refused " + path + ": " + log.data());
}

}  // namespace

Program::Program(const std::string& vertex, const std::string& fragment, const std::string& defines) {
    attach(program_.name(), GL_VERTEX_SHADER, "shaders/" + vertex + ".vert", defines);
    attach(program_.name(), GL_FRAGMENT_SHADER, "shaders/" + fragment + ".frag", defines);
    glLinkProgram(program_.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) throw std::runtime_error("the graphics driver could not link the " + fragment + " shader");
}

void Program::set(const char* uniform, int value) const { glUniform1i(location(uniform), value); }
void Program::set(const char* uniform, float value) const { glUniform1f(location(uniform), value); }
void Program::set(const char* uniform, scene::vec2 value) const { glUniform2fv(location(uniform), 1, &value.x); }
void Program::set(const char* uniform, scene::vec3 value) const { glUniform3fv(location(uniform), 1, &value.x); }
void Program::set(const char* uniform, scene::vec4 value) const { glUniform4fv(location(uniform), 1, &value.x); }

void Program::set(const char* uniform, std::span<const scene::vec3> values) const {
    if (!values.empty()) glUniform3fv(location(uniform), static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(const char* uniform, const scene::mat4& value) const {
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

const Program& Programs::use(const std::string& vertex, const std::string& fragment, const std::string& defines) {
    const Program& program =
        compiled_.try_emplace(vertex + fragment + defines, vertex, fragment, defines).first->second;
    program.use();
    return program;
}

}  // namespace roomfall::render
