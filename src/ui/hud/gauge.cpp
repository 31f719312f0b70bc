#include "ui/hud/gauge.hpp"

#include <algorithm>

#include "scene/readings.hpp"

namespace roomfall::ui {
namespace {

constexpr float gauge_margin = 4;

float bar_pitch(const Gui& gui, Rect area, RoomSize size) {
    return std::max(1.F, std::floor((area.size().y - 2 * gui.px(gauge_margin)) / static_cast<float>(size.ceiling())));
}

}  // namespace

int layer_at(const Gui& gui, Rect area, RoomSize size, float y) {
    return std::max(0, static_cast<int>((area.high.y - gui.px(gauge_margin) - y) / bar_pitch(gui, area, size)));
}

void draw_gauge(Canvas& canvas, Rect area, const Game& game, const scene::Style& style, int layers_shown) {
    const Gui& gui = canvas.gui();
    const RoomSize size = game.rules().size;
    std::array<int, column_layers> cubes{};
    for (const Column column : game.grid().columns()) for_each_layer(column, [&](int y) { ++cubes[y]; });

    const float margin = gui.px(gauge_margin);
    const float step = bar_pitch(gui, area, size);
    const auto level = [&](int y) { return area.high.y - margin - step * static_cast<float>(y); };
    area.low.y = level(size.ceiling()) - margin;
    canvas.box(area, colours::pane, gui.px(8));
    if (style.aids.warning && scene::near_the_top(game)) canvas.frame(area, colours::danger, gui.px(8), gui.px(2));

    const float left = area.low.x + gui.px(11);
    const float width = area.high.x - margin - left;
    const scene::LayerColours layers = style.layers();
    const float seam = step > 6 ? gui.px(2) : 1;
    for (int y = 0; y < size.height; ++y) {
        const Rect bar{{left, level(y + 1) + seam}, {left + width, level(y)}};
        const Rgba colour = faded(scene::rgba(layers[y]), y < layers_shown ? 1 : 0.3F);
        canvas.box(bar, faded(colour, 0.2F));
        const float filled = std::ceil(width * static_cast<float>(cubes[y]) / static_cast<float>(size.columns()));
        if (filled > 0) canvas.box({bar.low, {left + filled, bar.high.y}}, colour);
        if (!style.comfort.patterns) continue;
        const float half = std::min(bar.size().y, width) / 2;
        const float first = static_cast<float>(y % scene::palette_size) / scene::palette_size;
        canvas.image({bar.centre() - half, bar.centre() + half}, style.textures.patterns, colours::text,
                     {{first, 0}, {first + 1.F / scene::palette_size, 1}});
    }
    if (layers_shown < size.ceiling()) {
        canvas.box({{area.low.x, level(layers_shown) - 1}, {area.high.x, level(layers_shown) + 1}}, colours::text);
    }
    if (game.piece() == nullptr) return;
    const auto beside = [&](const Cells& cells) {
        const Box box = bounds(cells);
        return Rect{{area.low.x + gui.px(3), level(box.high.y + 1) + seam}, {left - gui.px(2), level(box.low.y)}};
    };
    canvas.frame(beside(game.ghost_cells()), colours::text);
    canvas.box(beside(game.piece_cells()), colours::text);
}

}  // namespace roomfall::ui
