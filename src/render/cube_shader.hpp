#pragma once

#include "render/programs.hpp"
#include "render/texture_cache.hpp"
#include "scene/draw_list.hpp"

namespace roomfall::render {

// What every pass draws with.
struct Tools {
    Programs programs;
    TextureCache textures;
    bool effects = false;  // As in Detail.
};

enum class Surface : std::uint8_t { Stack, LooseCubes, Floor, Walls };

inline constexpr int shadow_unit = 2;

// Makes the cube shader ready to draw one surface. With `shadow_from_room`, a shadow map is bound to `shadow_unit`.
const Program& use_cube_shader(Tools& tools, const scene::Still& still, Surface surface,
                               const scene::mat4* shadow_from_room = nullptr);

Geometry make_face_geometry();

}  // namespace roomfall::render
