#include "scene/aid_marks.hpp"

#include <algorithm>

namespace roomfall::scene {
namespace {

constexpr float lift = 0.012F;  // Keeps a mark clear of the surface that it lies on.
// Past this many, a hole is only a dot: boxes would hide the stack that they explain.
constexpr std::size_t most_holes_boxed = 60;

bool holds(const Cells& cells, Cell cell) { return std::find(cells.begin(), cells.end(), cell) != cells.end(); }

// Those that have none of the others in that direction, in their column.
Cells outermost(const Cells& cells, int upward) {
    Cells found;
    std::copy_if(cells.begin(), cells.end(), std::back_inserter(found), [&](Cell cell) {
        return std::none_of(cells.begin(), cells.end(), [&](Cell other) {
            return other.x == cell.x && other.z == cell.z && (other.y - cell.y) * upward > 0;
        });
    });
    return found;
}

void draw_floor_lanes(Pen& pen, const Box& box, vec3 extent) {
    const Ink lane{.fill = rgba(ink::guide, 0.09F)};
    const vec3 low = to_vec(box.low);
    const vec3 high = to_vec(box.high) + 1.F;
    pen.side({0, 0, low.z}, {extent.x, lift, high.z}, top_side, lane);
    pen.side({low.x, 0, 0}, {high.x, lift, extent.z}, top_side, lane);
}

}  // namespace

void draw_guides(Pen& pen, const Game& game) {
    const Box box = bounds(game.piece_cells());
    const vec3 extent = extent_of(game.rules().size);
    const vec3 low = to_vec(box.low) * vec3(1, 0, 1);
    const vec3 high = to_vec(box.high) + 1.F;
    if (pen.view().straight_on) {
        const float top = std::min(high.y, static_cast<float>(game.rules().size.height));
        pen.side(low, {high.x, top, lift}, front_side, {.fill = rgba(ink::guide, 0.045F)});
    } else if (!pen.view().from_above()) {
        draw_floor_lanes(pen, box, extent);
    }
}

void draw_shadow(Pen& pen, const Game& game) {
    for (const Cell cell : outermost(game.piece_cells(), -1)) {
        const vec3 low(cell.x, cell.y - free_fall(game.grid().column(cell.x, cell.z), cell.y), cell.z);
        pen.side(low, low + vec3(1, lift, 1), top_side, {.fill = rgba(black, 0.35F)});
    }
}

void draw_plumb_line(Pen& pen, const Game& game, const Cells& ghost, vec3 drawn_off_by) {
    const Cells piece = game.piece_cells();
    const Cell lowest = *std::min_element(piece.begin(), piece.end(), [](Cell a, Cell b) { return a.y < b.y; });
    const int fall = piece.front().y - ghost.front().y;
    int landing = lowest.y - fall;
    while (holds(ghost, {lowest.x, landing + 1, lowest.z})) ++landing;
    const vec3 bottom = centre_of(Cell{lowest.x, landing, lowest.z}) + vec3(0, 0.5F, 0);
    const vec3 top = centre_of(lowest) + vec3(0, drawn_off_by.y - 0.5F, 0);
    if (top.y - bottom.y < 0.5F) return;
    pen.line(bottom, top, 1.6F, {.fill = rgba(white, 0.6F), .hidden = 0.25F});
    for (int layer = 0; layer < fall; ++layer) {
        const float share = (static_cast<float>(layer) + 0.5F) / static_cast<float>(fall);
        pen.diamond(glm::mix(bottom, top, share), std::max(0.07F, pen.span_of(3.2F, bottom)),
                    {.fill = rgba(white, 0.85F), .hidden = 0.25F});
    }
}

void draw_ghost(Pen& pen, const Cells& ghost, Colour colour, bool landed, float hidden) {
    if (pen.view().straight_on) {
        pen.shell(ghost, {rgba(colour, 0.16F), rgba(glm::mix(colour, white, 0.25F), 0.85F), 2});
        return;
    }
    const auto rim = [&](float pixels, Rgba fill) {
        for (const Cell cell : ghost)
            pen.cube(cell, 1 + 2 * pen.span_of(pixels, centre_of(cell)),
                     {.fill = fill, .hidden = std::min(1.F, 1.4F * hidden)});
    };
    // The dark rim parts it from the palest layer.
    rim(landed ? 5 : 3, rgba(black, 0.85F));
    if (landed) return rim(2.5F, rgba(white));
    pen.shell(ghost, {rgba(rgb(0xdde4f2)), rgba(white), 1.8F, hidden}, 0.6F);
}

void draw_footprint(Pen& pen, const Cells& ghost) {
    std::vector<Quad> lids;
    for (const Cell cell : outermost(ghost, 1)) {
        const vec3 low = to_vec(cell + up) + vec3(0, lift, 0);
        lids.push_back({low, low + vec3(1, 0, 0), low + vec3(1, 0, 1), low + vec3(0, 0, 1)});
        pen.quad(lids.back(), {rgba(white, 0.4F), rgba(white, 0.4F), 0, 0.8F});
    }
    pen.outline(lids, 6, white, 0.8F);
}

void draw_completed(Pen& pen, const Erasure& erasure) {
    for (const Unit unit : erasure.units) {
        const Box box = unit.box(erasure.cubes.size());
        pen.box(to_vec(box.low) - 0.03F, to_vec(box.high) + 1.03F,
                {rgba(glm::mix(ink::complete, white, 0.5F), 0.3F), rgba(ink::complete), 2, 0.3F});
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

void draw_new_holes(Pen& pen, const Cells& ghost, const Cells& new_holes) {
    for (const Cell cell : outermost(ghost, 1)) {
        const auto under = [&](Cell hole) { return hole.x == cell.x && hole.z == cell.z; };
        if (std::none_of(new_holes.begin(), new_holes.end(), under)) continue;
        const vec3 middle = centre_of(cell) + vec3(0, 0.5F + 3 * lift, 0);
        const float width = glm::clamp(0.09F / pen.span_of(1, middle), 2.F, 5.F);
        const vec3 across = pen.view().right;
        const vec3 along = glm::cross(across, to_vec(up));
        for (const vec3 arm : {across + along, across - along})
            pen.line(middle - arm * 0.22F, middle + arm * 0.22F, width, {.fill = rgba(rgb(0xd81838)), .hidden = 1});
    }
}

void draw_gaps(Pen& pen, const Cells& gaps, int layers_shown) {
    for (const Cell cell : gaps) {
        if (cell.y >= layers_shown) continue;
        // It lies in its cell like a tile, so that it cannot be taken for another column's.
        const vec3 middle = centre_of(cell) - vec3(0, 0.5F - 2 * lift, 0);
        const vec3 across = pen.view().right * 0.33F;
        const vec3 along = glm::cross(across, vec3(0, 1, 0));
        pen.quad({middle - across, middle + along, middle + across, middle - along},
                 {rgba(ink::complete), rgba(black, 0.75F), 1.2F});
    }
}

void draw_holes(Pen& pen, const std::vector<Hole>& holes, const LayerColours& layers, int layers_shown,
                bool seen_through) {
    std::size_t drawn = 0;
    for (const Hole& hole : holes) {
        if (hole.cell.y >= layers_shown) continue;
        const vec3 at = centre_of(hole.cell);
        const Ink ink{rgba(black, 0.88F), rgba(glm::mix(layers[hole.cell.y], white, 0.15F)), 2,
                      seen_through ? 0.9F : 0};
        if (++drawn > most_holes_boxed) {
            pen.diamond(at, 0.2F, {ink.fill, ink.border, 1, ink.hidden});
            continue;
        }
        if (seen_through) pen.cube(hole.cell, 0.42F, ink);
        const int above = std::min(hole.rise, layers_shown - hole.cell.y);
        const vec3 top = at + vec3(0, static_cast<float>(above) - 0.5F + lift, 0);
        if (seen_through) pen.line(at + vec3(0, 0.21F, 0), top, 1.2F, {.fill = ink.border, .hidden = 0.7F});
        const vec3 half = vec3(1, 0, 1) * (seen_through || pen.view().from_above() ? 0.12F : 0.2F);
        pen.side(top - half, top + half, top_side, ink);
    }
}

void draw_spawn_marker(Pen& pen, const Game& game, float lowered) {
    Cells cells;
    for (const Shape& shape : game.shapes()) {
        const Box box = bounds(shape.cells(shape.spawn));
        cells.insert(cells.end(), {box.low, box.high});
    }
    const Box box = bounds(cells);
    const vec3 down(0, lowered, 0);
    pen.box(to_vec(box.low) - down, to_vec(box.high) + 1.F - down,
            {rgba(ink::guide, 0.06F), rgba(ink::guide, 0.55F), 1.2F, 0.4F});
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
