#include "render/still_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace roomfall::render {
namespace {

using scene::Order;

using scene::vec3;

constexpr int shadow_map_size = 2048;

}  // namespace

void StillPass::Uploaded::draw(const scene::Mesh& mesh, const scene::View& view, Order order) {
    if (mesh != mesh_) {
        mesh_ = mesh;
        geometry_.set_vertices<scene::Face>(*mesh);
        sorted_for_.reset();
    }
    if (const std::pair wanted(scene::cell_at(view.eye), order); sorted_for_ != wanted) {
        sorted_for_ = wanted;
        geometry_.set_quads(scene::draw_order(*mesh, view, order));
    }
    geometry_.draw_quads();
}

StillPass::ShadowMap::ShadowMap() {
    glBindTexture(GL_TEXTURE_2D, depth.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_map_size, shadow_map_size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    set_sampling(GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
    const GLenum no_colour = GL_NONE;
    glDrawBuffers(1, &no_colour);
    glReadBuffer(GL_NONE);
}

// Only the stack casts: a slanting shadow of the piece would be taken for the place where it lands.
scene::mat4 StillPass::cast_shadows(Tools& tools, const scene::Still& still) {
    if (!shadows_) shadows_.emplace();
    const float radius = glm::length(still.extent) / 2 + 1;
    const vec3 middle = still.extent / 2.F;
    const vec3 to_light = glm::normalize(still.light.position - middle * vec3(1, 0, 1) + vec3(0.01F, 0.02F, 0.03F));
    const vec3 aside = std::abs(to_light.y) > 0.9F ? vec3(1, 0, 0) : vec3(0, 1, 0);
    const scene::mat4 shadow_from_room =
        glm::ortho(-radius, radius, -radius, radius, -radius, radius) * glm::lookAt(middle, middle - to_light, aside);

    glBindFramebuffer(GL_FRAMEBUFFER, shadows_->framebuffer.name());
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    const Program& program = tools.programs.use("cube", "shadow", "");
    program.set("u_clip_from_room", shadow_from_room);
    program.set("u_unsettled", still.unsettled);
    shadows_->casters.draw(still.stack, {.eye = middle + to_light * radius * 4.F}, Order::NearestFirst);

    glActiveTexture(GL_TEXTURE0 + shadow_unit);
    glBindTexture(GL_TEXTURE_2D, shadows_->depth.name());
    return shadow_from_room;
}

void StillPass::draw(Tools& tools, const scene::Still& still, const Target& target) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    std::optional<scene::mat4> shadow;
    if (tools.effects && still.light.on && !still.translucent && !still.view.straight_on) {
        shadow = cast_shadows(tools, still);
        target.bind();
    }
    const auto draw_surface = [&](Surface surface, Uploaded& uploaded, const scene::Mesh& mesh, bool blended) {
        use_cube_shader(tools, still, surface, shadow ? &*shadow : nullptr);
        set_enabled(GL_BLEND, blended);
        uploaded.draw(mesh, still.view,
                      blended && surface == Surface::Stack ? Order::FarthestFirst : Order::NearestFirst);
    };
    // A solid stack goes first, so that what it hides is never shaded. A translucent one goes last.
    if (!still.translucent) draw_surface(Surface::Stack, stack_, still.stack, false);
    glFlush();  // A software renderer can start on its pixels while the rest is being set up.
    draw_surface(Surface::Floor, floor_, still.floor, false);
    draw_surface(Surface::Walls, walls_, still.walls, true);
    if (still.translucent) draw_surface(Surface::Stack, stack_, still.stack, true);
}

}  // namespace roomfall::render
