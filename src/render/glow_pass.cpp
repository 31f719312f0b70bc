#include "render/glow_pass.hpp"

namespace roomfall::render {
namespace {

Target glow_target(ivec2 size) { return {glm::max(size, 1), nullptr, Target::Order::Rgba}; }

}  // namespace

GlowPass::GlowPass(ivec2 size)
    : plain_(glow_target(size)), small_{glow_target(size / 4), glow_target(size / 4)}, glowing_(glow_target(size)) {}

void GlowPass::draw(Programs& programs, const Target& source) {
    plain_.copy_from(source, plain_.whole());
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    const scene::vec2 size(plain_.size());
    const auto run = [&](const char* step, const Target& from, const Target& to, scene::vec2 pixels) {
        const Program& program = programs.use("backdrop", "glow", step);
        program.set("u_step", pixels / size);
        program.set("u_glow", 1);
        to.bind();
        from.bind_as_texture(0);
        cover_target();
    };
    run("GATHER", plain_, small_[0], {1, 1});
    // Its reach is the same share of any window.
    for (const float share : {1.F / 180, 1.F / 70}) {
        const float pixels = share * std::min(size.x, size.y);
        run("BLUR", small_[0], small_[1], {pixels, 0});
        run("BLUR", small_[1], small_[0], {0, pixels});
    }
    small_[0].bind_as_texture(1);
    run("ADD", plain_, glowing_, {0, 0});
    // A texture that is still bound may not be drawn on.
    for (const int unit : {1, 0}) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
}

}  // namespace roomfall::render
