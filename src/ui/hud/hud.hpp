#pragma once

#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "ui/hud/hud_layout.hpp"
#include "ui/hud/layer_maps.hpp"
#include "ui/hud/score_pane.hpp"

namespace roomfall::ui {

// All that it takes to draw a game's pieces outside its room.
struct PieceLook {
    const Game& game;
    const scene::Style& style;
    input::Facing facing;
};

void draw_piece(Canvas& canvas, Rect box, const PieceLook& look, ShapeId id, float brightness = 1);

struct HudView {
    const Game& game;
    const scene::Scene& scene;
    const scene::View& view;
    const scene::Style& style;
    input::Facing facing;
    int layers_shown = column_layers;
    bool steering = false;  // A person has the keys, and wants to see what they do.
    std::string caption;    // Over the score.
    Standing standing;
    std::string world;  // Its title, in a game that passes through several.

    PieceLook pieces() const { return {game, style, facing}; }
};

// The display round one room: score, held and next pieces, gauge, maps, gizmo and pop-ups.
class Hud {
public:
    void draw(Gui& gui, const HudLayout& layout, const HudView& view);

    const LayerMaps& maps() const { return maps_; }

private:
    LayerMaps maps_;
};

}  // namespace roomfall::ui
