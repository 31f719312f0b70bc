#pragma once

#include <algorithm>
#include <optional>

#include "input/facing.hpp"
#include "scene/look.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// Flat maps of the layers at the stack's surface, or under its cut, turned as the viewer sees the room, with its holes
// and gaps and the ghost.
class LayerMaps {
public:
    void draw(Canvas& canvas, Rect area, const Game& game, input::Facing facing, const scene::LayerColours& colours,
              int layers_shown);
    void hide() { plan_.reset(); }

    // The cell that was drawn at a pixel.
    std::optional<Cell> cell_at(vec2 pixel) const;

private:
    // Where everything goes. The lowest layer is at the bottom left.
    struct Plan {
        Grid grid;
        int rubble = 0;  // Cubes. It tells when the same grid has other paint.
        KillModes kill;
        input::Facing facing;
        scene::LayerColours colours;
        std::vector<int> layers;  // Rising. None is empty, but for the floor of an empty room.
        int columns = 1;
        int cell = 1;   // In pixels, as are the rest.
        int label = 0;  // The width left of each map for its number.
        int spacing = 0;

        scene::ivec2 cells() const;
        scene::ivec2 pitch() const { return cells() * cell + scene::ivec2(label + spacing, spacing); }
        scene::ivec2 size() const;
        bool has(int y) const { return std::binary_search(layers.begin(), layers.end(), y); }
        scene::ivec2 corner_of_map(int y) const;
        scene::ivec2 corner_of(Cell at) const;
        friend bool operator==(const Plan&, const Plan&) = default;
    };

    // Returns how many maps fit.
    static int fit(const Gui& gui, vec2 room, Plan& plan);
    static scene::Image paint(const Plan& plan, const Grid& rubble_cubes);

    std::optional<Plan> plan_;
    scene::ImagePtr picture_;
    vec2 origin_{0};
};

}  // namespace roomfall::ui
