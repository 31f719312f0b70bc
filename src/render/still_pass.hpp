#pragma once

#include <optional>

#include "render/cube_shader.hpp"
#include "render/target.hpp"

namespace roomfall::render {

// Draws one room's walls, floor and stack, and their depth.
class StillPass {
public:
    void draw(Tools& tools, const scene::Still& still, const Target& target);

private:
    // A mesh as the GL holds it.
    class Uploaded {
    public:
        void draw(const scene::Mesh& mesh, const scene::View& view, scene::Order order);

    private:
        Geometry geometry_ = make_face_geometry();
        scene::Mesh mesh_;
        std::optional<std::pair<Cell, scene::Order>> sorted_for_;
    };

    struct ShadowMap {
        ShadowMap();

        Texture depth;
        Framebuffer framebuffer;
        Uploaded casters;
    };

    scene::mat4 cast_shadows(Tools& tools, const scene::Still& still);

    Uploaded walls_;
    Uploaded floor_;
    Uploaded stack_;
    std::optional<ShadowMap> shadows_;
};

}  // namespace roomfall::render
