#include "render/cube_shader.hpp"

#include <cstddef>

namespace roomfall::render {
namespace {

using scene::vec3;

// As u_edge in cube.frag.
vec3 edge_of(const scene::Still& still, Surface surface) {
    // Where cubes are tiny, a full edge would leave nothing else of them.
    const float width = glm::clamp(still.view.scale_at(still.extent / 2.F) / 40, 0.35F, 1.2F);
    if (surface == Surface::Walls) return {1.45F, 0.05F, width * 0.6F};
    if (surface == Surface::Floor) return {1.3F, 0.05F, width * 0.8F};
    if (still.textured && !still.textures.cube->opaque()) return {1, 0, 0};
    if (surface == Surface::Stack && still.translucent) return {1.2F, 0.45F, width};
    return {0.34F, 0, width};
}

}  // namespace

const Program& use_cube_shader(Tools& tools, const scene::Still& still, Surface surface,
                               const scene::mat4* shadow_from_room) {
    const bool cubes = surface == Surface::Stack || surface == Surface::LooseCubes;
    // Seen straight on, every tile would catch the same light and only look dull.
    // The walls cover the most pixels and matter least, so they are only shaded at their corners.
    const bool lit = still.light.on && !still.view.straight_on && surface != Surface::Walls;
    const bool textured = still.textured && (surface != Surface::Walls || still.textures.wall);
    std::string defines;
    // In a translucent stack and under it, each pixel is drawn many times, and so is lit only at the corners.
    const bool overdrawn = still.translucent && surface != Surface::LooseCubes;
    if (lit) defines += still.lavish ? " LIT LAVISH" : overdrawn ? " CORNER_LIT" : cubes ? " LIT SHINY" : " LIT";
    if (textured) defines += " TEXTURED";
    if (still.patterned && cubes) defines += " PATTERNED";
    if (lit && shadow_from_room != nullptr) defines += " SHADOWED";

    const Program& program = tools.programs.use("cube", defines);
    program.set("u_clip_from_room", still.view.clip_from_room);
    program.set("u_eye", still.view.eye);
    program.set("u_light_position", still.light.position);
    program.set("u_light_colour", still.light.colour);
    program.set("u_unsettled", still.unsettled);
    program.set("u_opacity", surface == Surface::Stack ? still.stack_alpha : 1);
    program.set("u_glow", surface == Surface::LooseCubes ? 0.7F : 0);
    program.set("u_drained", still.drained);
    program.set("u_gloss", still.gloss);
    if (still.lavish) {
        program.set("u_sky", still.backdrop.sky ? scene::rgb(still.backdrop.sky->horizon.hex) : still.backdrop.colour);
        program.set("u_bevel", cubes ? 1 : 0.3F);
        program.set("u_piece", still.piece);
        program.set("u_piece_cubes", surface == Surface::LooseCubes ? 0 : static_cast<int>(still.piece.size()));
    }
    program.set("u_edge", edge_of(still, surface));
    program.set("u_patterns", 1);
    program.set("u_shadow_map", shadow_unit);
    if (shadow_from_room != nullptr) program.set("u_shadow_from_room", *shadow_from_room);

    const float drawn_size = still.view.scale_at(still.extent / 2.F);
    const Sampling sampling = tools.effects || still.view.straight_on ? Sampling::SmoothTile : Sampling::Tile;
    const scene::Textures& textures = still.textures;
    if (still.patterned && cubes) tools.textures.bind(1, *textures.patterns, Sampling::SmoothTile);
    if (textured) {
        tools.textures.bind(0,
                            cubes                       ? *textures.cube
                            : surface == Surface::Floor ? *textures.floor
                                                        : *textures.wall,
                            sampling, drawn_size);
    }
    return program;
}

Geometry make_face_geometry() {
    using scene::Vertex;
    return {sizeof(Vertex),
            {{3, GL_FLOAT, false, offsetof(Vertex, position)},
             {4, GL_BYTE, false, offsetof(Vertex, normal)},
             {4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, colour)},
             {4, GL_UNSIGNED_BYTE, false, offsetof(Vertex, u)}}};
}

}  // namespace roomfall::render
