#include "scene/aid_marks.hpp"

#include <algorithm>

namespace roomfall::scene {
namespace {

constexpr float lift = 0.012F;  // Keeps a mark clear of the surface that it lies on.
// Past this many, outlines would hide the stack that they explain. The layer maps show every hole.
constexpr std::size_t most_holes_outlined = 100;

// The cells flattened onto the plane where `axis` is 0, each once.
Cells flattened(Cells cells, Axis axis) {
    for (Cell& cell : cells) cell = cell - step_along(axis) * cell[axis];
    cells = sorted(std::move(cells));
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

void draw_floor_lanes(Pen& pen, const Box& box, vec3 extent) {
    const Ink lane{.fill = rgba(ink::guide, 0.09F)};
    const vec3 low = to_vec(box.low);
    const vec3 high = to_vec(box.high) + 1.F;
    pen.side({0, 0, low.z}, {extent.x, lift, high.z}, top_side, lane);
    pen.side({low.x, 0, 0}, {high.x, lift, extent.z}, top_side, lane);
}

}  // namespace

void draw_guides(Pen& pen, const Game& game, const Cells& ghost) {
    const Cells piece = game.piece_cells();
    const Box box = bounds(piece);
    const vec3 extent = extent_of(game.rules().size);
    const vec3 low = to_vec(box.low) * vec3(1, 0, 1);
    const vec3 high = to_vec(box.high) + 1.F;
    if (pen.view().straight_on) {
        const float top = std::min(high.y, static_cast<float>(game.rules().size.height));
        pen.side(low, {high.x, top, lift}, front_side, {.fill = rgba(ink::guide, 0.045F)});
        return;
    }
    const bool from_above = pen.view().from_above();
    if (!from_above) draw_floor_lanes(pen, box, extent);
    for (const CubeSide& side : cube_sides) {
        if (side.normal.y != 0) continue;
        const Axis axis = side.normal.x != 0 ? Axis::X : Axis::Z;
        const vec3 inward = to_vec(side.normal);
        const vec3 in_wall = 1.F - glm::abs(inward);
        const vec3 wall = glm::max(-inward, 0.F) * extent + inward * lift;
        if (!pen.view().sees(wall, inward)) continue;
        const auto on_wall = [&](vec3 from, vec3 to, Ink ink) {
            pen.side(wall + from * in_wall, wall + to * in_wall, side, ink);
        };
        if (!from_above) {
            on_wall(low, high, {.fill = rgba(ink::guide, 0.05F)});
            for (const Cell cell : flattened(piece, axis)) {
                on_wall(to_vec(cell), to_vec(cell) + 1.F, {.fill = rgba(ink::guide, 0.16F)});
            }
        }
        for (const Cell cell : flattened(ghost, axis)) {
            on_wall(to_vec(cell), to_vec(cell) + 1.F, {rgba(ink::guide, 0.08F), rgba(ink::guide, 0.4F), 1});
        }
    }
}

void draw_shadow(Pen& pen, const Game& game) {
    const Cells piece = game.piece_cells();
    for (const Cell column : flattened(piece, Axis::Y)) {
        int lowest = column_layers;
        for (const Cell cell : piece) {
            if (cell.x == column.x && cell.z == column.z) lowest = std::min(lowest, cell.y);
        }
        const int ground = lowest - free_fall(game.grid().column(column.x, column.z), lowest);
        const vec3 low(column.x, ground, column.z);
        pen.side(low, low + vec3(1, lift, 1), top_side, {.fill = rgba(black, 0.55F)});
    }
}

void draw_ghost(Pen& pen, const Cells& ghost, Colour colour, float hidden) {
    if (pen.view().straight_on) {
        pen.shell(ghost, {rgba(colour, 0.16F), rgba(glm::mix(colour, white, 0.25F), 0.85F), 2});
        return;
    }
    // From above it is the filled one, since the piece is only a frame. From the side it is smoked glass, against
    // which its white edges stay clear on the palest layer.
    const Rgba fill = pen.view().from_above() ? rgba(colour, 0.6F) : rgba(glm::mix(colour, black, 0.68F), 0.5F);
    pen.shell(ghost, {fill, rgba(white), 1.1F, hidden});
}

void draw_completed(Pen& pen, const Erasure& erasure) {
    for (const Unit unit : erasure.units) {
        const Box box = unit.box(erasure.cubes.size());
        pen.box(to_vec(box.low) - 0.03F, to_vec(box.high) + 1.03F,
                {rgba(glm::mix(ink::complete, white, 0.5F), 0.36F), rgba(ink::complete), 2.5F, 0.55F});
    }
}

void draw_frozen(Pen& pen, const Erasure& erasure, int layers_shown) {
    for (const Unit unit : erasure.units) {
        if (unit.y >= layers_shown) continue;
        const Box box = unit.box(erasure.cubes.size());
        const bool plane = unit.kind == UnitKind::Plane;
        pen.box(to_vec(box.low) - 0.02F, to_vec(box.high) + 1.02F,
                {rgba(plane ? white : ink::ice, plane ? 0.62F : 0.42F), rgba(white), plane ? 3.F : 1.5F});
    }
}

void draw_new_holes(Pen& pen, const Cells& cells) {
    for (const Cell cell : cells) {
        // From above, the crosses of one column would pile up.
        if (pen.view().from_above() && std::find(cells.begin(), cells.end(), cell + up) != cells.end()) continue;
        pen.cross(centre_of(cell), 0.2F, 5, {.fill = rgba(black, 0.7F), .hidden = 0.9F});
        pen.cross(centre_of(cell), 0.17F, 2.5F, {.fill = rgba(glm::mix(ink::hole, white, 0.2F)), .hidden = 0.9F});
    }
}

void draw_gaps(Pen& pen, const Cells& gaps, int layers_shown) {
    for (const Cell cell : gaps) {
        if (cell.y >= layers_shown) continue;
        pen.diamond(centre_of(cell), 0.22F, {rgba(ink::complete), rgba(black, 0.75F), 1.2F, 0.6F});
    }
}

void draw_holes(Pen& pen, const std::vector<Hole>& holes, int layers_shown, std::size_t prominent) {
    std::size_t drawn = 0;
    for (const Hole& hole : holes) {
        if (hole.cell.y >= layers_shown) continue;
        if (++drawn > most_holes_outlined) return;
        if (drawn <= prominent) {
            pen.cube(hole.cell, pen.view().from_above() ? 0.3F : 0.46F,
                     {rgba(black, 0.85F), rgba(glm::mix(ink::hole, white, 0.35F)), 0.8F, 0.9F});
            if (pen.view().from_above()) continue;
            // A stalk to the top of its column tells which column it is in.
            const vec3 top = centre_of(hole.cell) + vec3(0, static_cast<float>(hole.rise) - 0.5F + lift, 0);
            const Ink stalk{.fill = rgba(black, 0.75F), .hidden = 0.7F};
            pen.line(centre_of(hole.cell) + vec3(0, 0.23F, 0), top, 1.2F, stalk);
            pen.side(top - vec3(0.13F, 0, 0.13F), top + vec3(0.13F, 0, 0.13F), top_side, stalk);
        } else {
            const vec3 right = pen.view().right * 0.16F;
            const vec3 upward = pen.view().upward * 0.16F;
            const vec3 at = centre_of(hole.cell);
            pen.quad({at - right - upward, at - right + upward, at + right + upward, at + right - upward},
                     {rgba(black, 0.8F), rgba(glm::mix(ink::hole, white, 0.35F)), 0.6F, 0.45F});
        }
    }
}

void draw_spawn_marker(Pen& pen, const Game& game) {
    Cells cells;
    for (const Shape& shape : game.shapes()) {
        const Box box = bounds(shape.cells(shape.spawn));
        cells.insert(cells.end(), {box.low, box.high});
    }
    const Box box = bounds(cells);
    pen.box(to_vec(box.low), to_vec(box.high) + 1.F, {rgba(ink::guide, 0.06F), rgba(ink::guide, 0.55F), 1.2F, 0.4F});
}

void draw_suggestion(Pen& pen, const Cells& cells) {
    pen.shell(cells, {rgba(ink::hint, 0.34F), rgba(ink::hint), 2.5F, 0.75F});
    for (const Cell cell : cells) pen.cube(cell, 0.22F, {.fill = rgba(ink::hint), .hidden = 0.75F});
}

void draw_played(Pen& pen, const Cells& cells) {
    pen.shell(cells, {rgba(ink::danger, 0.34F), rgba(ink::danger), 2.5F, 0.75F});
}

void draw_blame(Pen& pen, const Cells& cells) {
    for (const Cell cell : cells) {
        pen.cube(cell, 1.04F, {rgba(ink::danger, 0.55F), rgba(white), 2, 0.8F});
        pen.cross(centre_of(cell), 0.2F, 3, {.fill = rgba(white), .hidden = 1});
    }
}

}  // namespace roomfall::scene
