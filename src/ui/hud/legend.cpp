#include "ui/hud/legend.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {

void legend_rows(Gui& gui) {
    namespace ink = scene::ink;
    Canvas canvas = Canvas::card(gui);
    const float half = gui.px(9);
    // Returns the middle of the place for its picture.
    const auto row = [&](Phrase meaning) {
        const vec2 middle = reserve(gui.px(24, 20)).centre();
        same_line();
        note(gui, meaning, colours::text);
        return middle;
    };
    const auto square = [&](vec2 at, Rgba fill, Rgba border) {
        canvas.box({at - half, at + half}, fill);
        canvas.frame({at - half, at + half}, border, 0, gui.px(2));
    };

    square(row("Where the piece lands."_t), faded(colours::text, 0.7F), colours::text);
    const vec2 beads = row("A bead for each layer of its fall."_t);
    for (const float y : {-1.F, 0.F, 1.F}) canvas.disc(beads + vec2(0, y * gui.px(7)), gui.px(2), colours::text);
    square(row("This drop completes these."_t), scene::rgba(ink::complete, 0.35F), scene::rgba(ink::complete));
    const vec2 gap = row("A line lacks only this cell."_t);
    canvas.polygon(std::array{gap - vec2(half, 0), gap - vec2(0, half), gap + vec2(half, 0), gap + vec2(0, half)},
                   scene::rgba(ink::complete));
    const vec2 cross = row("This drop covers an empty cell."_t);
    for (const vec2 arm : {gui.px(7, 7), gui.px(7, -7)})
        canvas.path(std::array{cross - arm, cross + arm}, scene::rgba(ink::hole), gui.px(3));
    square(row("This column has a covered hole, in the layer of that colour."_t), Rgba(0, 0, 0, 255),
           scene::rgba(scene::layer_colour(gui.settings().comfort.palette, 1)));
    square(row("Full, until the Freeze ends."_t), scene::rgba(ink::ice, 0.6F), colours::text);
    square(row("A hint."_t), scene::rgba(ink::hint, 0.35F), scene::rgba(ink::hint));
}

}  // namespace roomfall::ui
