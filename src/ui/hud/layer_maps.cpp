#include "ui/hud/layer_maps.hpp"

#include <algorithm>

#include "scene/readings.hpp"

namespace roomfall::ui {

using scene::ivec2;

namespace {

// From the lowest that a piece can land on. If there are too few above that, those under it follow.
std::vector<int> layers_to_map(const Grid& grid, int layers_shown, int most) {
    Column used = 0;
    int lowest_open = column_layers;
    for (const Column column : grid.columns()) {
        used |= column;
        lowest_open = std::min(lowest_open, stack_height(column));
    }
    std::vector<int> layers;
    for_each_layer(used == 0 ? 1 : used & layers_below(layers_shown), [&](int y) { layers.push_back(y); });
    while (std::ssize(layers) > most && (layers.front() < lowest_open || layers_shown < column_layers))
        layers.erase(layers.begin());
    layers.resize(std::min<std::size_t>(layers.size(), most));
    return layers;
}

}  // namespace

ivec2 LayerMaps::Plan::cells() const {
    const RoomSize room = grid.size();
    return facing.right().x != 0 ? ivec2(room.width, room.depth) : ivec2(room.depth, room.width);
}

ivec2 LayerMaps::Plan::size() const {
    return ivec2(columns, (std::ssize(layers) + columns - 1) / columns) * pitch() - spacing;
}

// They fill from the bottom, a row at a time, so that none moves when another comes.
ivec2 LayerMaps::Plan::corner_of_map(int y) const {
    const auto place = static_cast<int>(std::lower_bound(layers.begin(), layers.end(), y) - layers.begin());
    const int rows = (static_cast<int>(layers.size()) + columns - 1) / columns;
    return ivec2(place % columns, rows - 1 - place / columns) * pitch() + ivec2(label, 0);
}

ivec2 LayerMaps::Plan::corner_of(Cell at) const {
    const Cell last{grid.size().width - 1, 0, grid.size().depth - 1};
    const auto along = [&](Cell direction) { return dot(at, direction) - std::min(0, dot(last, direction)); };
    return corner_of_map(at.y) + ivec2(along(facing.right()), along(facing.toward_viewer())) * cell;
}

// The cells are as large as leaves room for a few maps, and never too small to count.
int LayerMaps::fit(const Gui& gui, vec2 room, Plan& plan) {
    const int wanted = plan.grid.size().columns() <= 64 ? 6 : 3;
    const int least = static_cast<int>(gui.px(plan.grid.size().width > 20 || plan.grid.size().depth > 20 ? 4 : 8));
    plan.label = static_cast<int>(gui.px(18));
    plan.spacing = static_cast<int>(gui.px(5));
    for (plan.cell = static_cast<int>(gui.px(19));; --plan.cell) {
        const ivec2 places = (ivec2(glm::max(room, 0.F)) + plan.spacing) / plan.pitch();
        plan.columns = places.x;
        if (places.x * places.y >= wanted || plan.cell <= std::max(1, least)) return places.x * places.y;
    }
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
    for (const int y : plan.layers) {
        const Rgba placed = scene::rgba(plan.colours[y] * 0.82F);
        const Rgba rubble = scene::rgba(scene::Painter{.layers = plan.colours}.at_rest({Paint::rubble}, y) * 0.82F);
        for (int i = 0; i < room.columns(); ++i) {
            const Cell cell{i % room.width, y, i / room.width};
            const Column column = plan.grid.column(cell.x, cell.z);
            const Rgba full = rubble_cubes.full(cell) ? rubble : placed;
            const bool hole = has_layer(covered_holes(column), y);
            square(cell, 0, has_layer(column, y) ? full : hole ? Rgba(255, 214, 220, 255) : Rgba(30, 37, 66, 255));
            if (hole) square(cell, side < 3 ? 0 : std::max(1, side / 6), {0, 0, 0, 255});
        }
    }
    for (const Cell gap : scene::gaps(plan.grid, plan.kill)) {
        if (plan.has(gap.y)) square(gap, (side + 1) / 4, colours::gold);
    }
    return {size, std::move(pixels)};
}

void LayerMaps::draw(Canvas& canvas, Rect area, const Game& game, input::Facing facing,
                     const scene::LayerColours& colours, int layers_shown) {
    const Gui& gui = canvas.gui();
    const Rect inner{area.low + gui.px(5, 32), area.high - gui.px(9, 10)};
    Plan plan{game.grid(), game.feats().rubble_left, game.live().kill, facing, colours};
    plan.layers = layers_to_map(game.grid(), layers_shown, fit(gui, inner.size(), plan));
    if (plan.layers.empty()) return hide();
    if (plan_ != plan) picture_ = std::make_shared<scene::Image>(paint(plan, game.room().rubble()));
    plan_ = std::move(plan);

    const vec2 size(plan_->size());
    area.low.y = inner.high.y - size.y - gui.px(32);
    origin_ = glm::floor(vec2(inner.centre().x - size.x / 2, inner.high.y - size.y));
    canvas.pane(area, "LAYERS"_t);
    canvas.image({origin_, origin_ + size}, picture_);
    const vec2 map(plan_->cells() * plan_->cell);
    for (const int y : plan_->layers) {
        canvas.text(origin_ + vec2(plan_->corner_of_map(y)) + vec2(-gui.px(3), map.y / 2), std::to_string(y + 1),
                    {Font::Small, colours::quiet, anchor::right});
    }
    for (const Cell cell : game.ghost_cells()) {
        if (!plan_->has(cell.y)) continue;
        const vec2 low = origin_ + vec2(plan_->corner_of(cell));
        canvas.box({low, low + static_cast<float>(std::max(1, plan_->cell - 1))}, Rgba(255));
    }
}

std::optional<Cell> LayerMaps::cell_at(vec2 pixel) const {
    if (!plan_ || !Rect{origin_, origin_ + vec2(plan_->size())}.contains(pixel)) return std::nullopt;
    const RoomSize room = plan_->grid.size();
    for (int i = 0; i < room.columns() * std::ssize(plan_->layers); ++i) {
        const Cell cell{i % room.width, plan_->layers[i / room.columns()], i / room.width % room.depth};
        const vec2 low = origin_ + vec2(plan_->corner_of(cell));
        if (Rect{low, low + static_cast<float>(plan_->cell)}.contains(pixel)) return cell;
    }
    return std::nullopt;
}

}  // namespace roomfall::ui
