#pragma once

#include "render/cube_shader.hpp"

namespace roomfall::render {

// Fills the bound target with the background.
void draw_backdrop(Tools& tools, const scene::Still& still, ivec2 window);

}  // namespace roomfall::render
