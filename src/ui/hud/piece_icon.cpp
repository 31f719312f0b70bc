#include "ui/hud/piece_icon.hpp"

#include <algorithm>

#include "scene/face.hpp"

namespace roomfall::ui {

using scene::vec3;

vec2 slanted(vec3 point) {
    return {0.91F * point.x - 0.42F * point.z, 0.23F * point.x - 0.84F * point.y + 0.5F * point.z};
}

void draw_cubes(Canvas& canvas, Rect box, const Cells& cubes, input::Facing facing, scene::Colour colour,
                float most_cube) {
    Cells seen;
    Rect extent = Rect::nothing();
    for (const Cell cube : cubes) {
        seen.push_back({dot(cube, facing.right()), cube.y, dot(cube, facing.toward_viewer())});
        for (int corner = 0; corner < 8; ++corner) {
            extent = extent.with(slanted(scene::to_vec(seen.back() + Cell{corner & 1, corner >> 1 & 1, corner >> 2})));
        }
    }
    const vec2 fits = box.size() / extent.size();
    const float scale = std::min({fits.x, fits.y, most_cube});
    std::sort(seen.begin(), seen.end(), [](Cell a, Cell b) { return a.x + a.y + a.z < b.x + b.y + b.z; });

    constexpr std::array<std::pair<int, float>, 3> lit_sides{{{1, 0.58F}, {5, 0.78F}, {3, 1.F}}};
    for (const Cell cube : seen) {
        for (const auto& [index, light] : lit_sides) {
            const scene::CubeSide& side = scene::cube_sides[index];
            if (std::find(seen.begin(), seen.end(), cube + side.normal) != seen.end()) continue;
            std::array<vec2, 4> corners{};
            for (int i = 0; i < 4; ++i) {
                const vec3 corner =
                    scene::to_vec(cube) + side.corner(scene::quad_corners[i][0], scene::quad_corners[i][1]);
                corners[i] = box.centre() + (slanted(corner) - extent.centre()) * scale;
            }
            canvas.polygon(corners, scene::rgba(colour * light));
            canvas.path(corners, scene::rgba(colour * 0.28F), 1, true);
        }
    }
}

void draw_tiles(Canvas& canvas, Rect box, const Cells& cubes, const scene::ImagePtr& tile, scene::Colour colour,
                float most_cube) {
    const Box extent = bounds(cubes);
    const vec2 cells(extent.size().x, extent.size().y);
    const vec2 fits = box.size() / cells;
    const float side = std::floor(std::min({fits.x, fits.y, most_cube}));
    const vec2 top_left = glm::round(box.centre() - cells * side / 2.F);
    for (const Cell cube : cubes) {
        const vec2 low = top_left + vec2(cube.x - extent.low.x, extent.high.y - cube.y) * side;
        if (tile) {
            canvas.image({low, low + side - 1.F}, tile, scene::rgba(colour * 1.25F));
        } else {
            canvas.box({low, low + side - 1.F}, scene::rgba(colour));
        }
    }
}

}  // namespace roomfall::ui
