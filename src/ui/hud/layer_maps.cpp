#include "ui/hud/layer_maps.hpp"

#include <algorithm>

#include "scene/readings.hpp"

namespace roomfall::ui {

using scene::ivec2;

ivec2 LayerMaps::Plan::cells() const {
    const RoomSize room = grid.size();
    return facing.right().x != 0 ? ivec2(room.width, room.depth) : ivec2(room.depth, room.width);
}

ivec2 LayerMaps::Plan::size() const { return ivec2(columns, (layers + columns - 1) / columns) * pitch() - spacing; }

ivec2 LayerMaps::Plan::corner_of_map(int y) const {
    const int rows = (layers + columns - 1) / columns;
    return ivec2(y / rows, rows - 1 - y % rows) * pitch() + ivec2(label, 0);
}

ivec2 LayerMaps::Plan::corner_of(Cell at) const {
    const Cell last{grid.size().width - 1, 0, grid.size().depth - 1};
    const auto along = [&](Cell direction) { return dot(at, direction) - std::min(0, dot(last, direction)); };
    return corner_of_map(at.y) + ivec2(along(facing.right()), along(facing.toward_viewer())) * cell;
}

LayerMaps::Plan LayerMaps::plan_for(const Gui& gui, vec2 room, const Game& game, input::Facing facing,
                                    scene::Palette palette) {
    // The count grows in steps, so that the maps seldom change their places.
    constexpr int step = 2;
    const int layers = std::min(std::max(4, (game.grid().top() + step + 1) / step * step), game.rules().size.ceiling());
    Plan plan{game.grid(), game.feats().rubble_left, game.live().kill, facing, palette, layers};
    const bool small = std::max(game.rules().size.width, game.rules().size.depth) <= 5;
    plan.label = static_cast<int>(gui.px(18));
    plan.spacing = static_cast<int>(gui.px(layers > 12 ? 3 : 5));
    for (plan.cell = static_cast<int>(gui.px(small ? 19 : 14)); plan.cell >= 1; --plan.cell) {
        plan.columns = std::max(1, (static_cast<int>(room.x) + plan.spacing) / plan.pitch().x);
        const int rows = std::max(1, (static_cast<int>(room.y) + plan.spacing) / plan.pitch().y);
        if (static_cast<float>(plan.pitch().x - plan.spacing) > room.x || plan.columns * rows < layers) continue;
        const int rows_used = std::max(2, (layers + plan.columns - 1) / plan.columns);
        plan.columns = (layers + rows_used - 1) / rows_used;
        return plan;
    }
    plan.cell = 1;
    plan.layers = 0;
    return plan;
}

// A cube is a square of its layer's colour, or grey for rubble; a covered hole a pale ring, and a gap a gold dot.
scene::Image LayerMaps::paint(const Plan& plan, const Grid& rubble_cubes) {
    const ivec2 size = plan.size();
    std::vector<Rgba> pixels(size.x * size.y, colours::none);
    const int side = plan.cell > 4 ? plan.cell - 1 : plan.cell;
    const auto square = [&](Cell cell, int inset, Rgba colour) {
        const ivec2 corner = plan.corner_of(cell);
        for (int y = inset; y < side - inset; ++y) {
            std::fill_n(&pixels[(corner.y + y) * size.x + corner.x + inset], side - 2 * inset, colour);
        }
    };
    const RoomSize room = plan.grid.size();
    for (int y = 0; y < plan.layers; ++y) {
        const Rgba placed = scene::rgba(scene::layer_colour(plan.palette, y) * 0.82F);
        const Rgba rubble = scene::rgba(scene::Painter{.palette = plan.palette}.at_rest({Paint::rubble}, y) * 0.82F);
        for (int i = 0; i < room.columns(); ++i) {
            const Cell cell{i % room.width, y, i / room.width};
            const Column column = plan.grid.column(cell.x, cell.z);
            const Rgba full = rubble_cubes.full(cell) ? rubble : placed;
            const bool hole = has_layer(covered_holes(column), y);
            square(cell, 0, has_layer(column, y) ? full : hole ? Rgba(255, 214, 220, 255) : Rgba(30, 37, 66, 255));
            if (hole) square(cell, side < 3 ? 0 : std::max(1, side / 6), {0, 0, 0, 255});
        }
    }
    for (const Cell gap : scene::gaps(plan.grid, plan.kill)) square(gap, (side + 1) / 4, colours::gold);
    return {size, std::move(pixels)};
}

void LayerMaps::draw(Canvas& canvas, Rect area, const Game& game, input::Facing facing, scene::Palette palette) {
    const Gui& gui = canvas.gui();
    const Rect inner{area.low + gui.px(5, 32), area.high - gui.px(9, 10)};
    Plan plan = plan_for(gui, inner.size(), game, facing, palette);
    if (plan.layers == 0) return hide();
    if (plan_ != plan) picture_ = std::make_shared<scene::Image>(paint(plan, game.room().rubble()));
    plan_ = std::move(plan);

    const vec2 size(plan_->size());
    area.low.y = inner.high.y - size.y - gui.px(32);
    origin_ = glm::floor(vec2(inner.centre().x - size.x / 2, inner.high.y - size.y));
    canvas.pane(area, "LAYERS"_t);
    canvas.image({origin_, origin_ + size}, picture_);
    const vec2 map(plan_->cells() * plan_->cell);
    for (int y = 0; y < plan_->layers && map.y >= gui.px(12); ++y) {
        canvas.text(origin_ + vec2(plan_->corner_of_map(y)) + vec2(-gui.px(3), map.y / 2), std::to_string(y + 1),
                    {Font::Small, colours::quiet, anchor::right});
    }
    for (const Cell cell : game.ghost_cells()) {
        if (cell.y >= plan_->layers) continue;
        const vec2 low = origin_ + vec2(plan_->corner_of(cell));
        canvas.box({low, low + static_cast<float>(std::max(1, plan_->cell - 1))}, Rgba(255));
    }
}

std::optional<Cell> LayerMaps::cell_at(vec2 pixel) const {
    if (!plan_ || !Rect{origin_, origin_ + vec2(plan_->size())}.contains(pixel)) return std::nullopt;
    const RoomSize room = plan_->grid.size();
    for (int i = 0; i < room.columns() * plan_->layers; ++i) {
        const Cell cell{i % room.width, i / room.columns(), i / room.width % room.depth};
        const vec2 low = origin_ + vec2(plan_->corner_of(cell));
        if (Rect{low, low + static_cast<float>(plan_->cell)}.contains(pixel)) return cell;
    }
    return std::nullopt;
}

}  // namespace roomfall::ui
