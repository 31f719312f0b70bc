#include "ui/hud/hud.hpp"

#include "ui/hud/callouts.hpp"
#include "ui/hud/freeze_meter.hpp"
#include "ui/hud/gauge.hpp"
#include "ui/hud/gizmo.hpp"
#include "ui/hud/piece_icon.hpp"
#include "ui/hud/score_pane.hpp"
#include "ui/hud/versus_hud.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

Rect under_caption(const Gui& gui, Rect pane) { return {pane.low + gui.px(8, 28), pane.high - gui.px(8, 8)}; }

void draw_hold(Canvas& canvas, Rect pane, const HudView& hud) {
    canvas.pane(pane, "HOLD"_t);
    if (const auto held = hud.game.held()) {
        draw_piece(canvas, under_caption(canvas.gui(), pane), hud.pieces(), *held, hud.game.can_hold() ? 1 : 0.45F);
    }
}

void draw_next(Canvas& canvas, Rect pane, const HudView& hud) {
    canvas.pane(pane, "NEXT"_t);
    const Rect inner = under_caption(canvas.gui(), pane);
    const vec2 along = inner.size().y > inner.size().x ? vec2(0, 1) : vec2(1, 0);
    const vec2 step = inner.size() * along / static_cast<float>(hud.game.rules().preview);
    Rect box{inner.low, inner.low + step + inner.size() * (1.F - along)};
    for (const ShapeId id : hud.game.next()) {
        const bool soonest = box.low == inner.low;
        draw_piece(canvas, box.grown(-canvas.gui().px(soonest || hud.view.straight_on ? 2 : 7)), hud.pieces(), id);
        box = {box.low + step, box.high + step};
    }
}

// Where the score's pane is too low for the marks, they share this line.
void draw_kill_modes(Canvas& canvas, const HudLayout& layout, const HudView& hud) {
    const Gui& gui = canvas.gui();
    Rect line = layout.kill_modes;
    if (hud.standing.marks && !shows_marks(gui, layout.score)) {
        const float middle = line.high.x - gui.px(hud.game.rules().goal.set() ? 120 : 150);
        draw_marks(canvas, {{middle, line.low.y}, line.high}, *hud.standing.marks, hud.game);
        line.high.x = middle - gui.px(4);
    }
    const std::string kinds = erased_kinds(gui, hud.game.live().kill, hud.game.rules().size, " · ");
    const std::string sentence = hud.game.live().kill.any() ? gui.tr("Erases: {}"_t, {kinds}) : kinds;
    canvas.text({line.low.x + gui.px(2), line.centre().y},
                canvas.measure(sentence, Font::Small).x < line.size().x ? sentence : kinds,
                {Font::Small, colours::text, anchor::left, std::max(1.F, line.size().x), true});
}

// Beside a flat room its blocks are level with the rows.
Rect meter_place(const Gui& gui, const HudLayout& layout, const HudView& hud) {
    if (!hud.view.straight_on) return layout.meter;
    const RoomSize size = hud.game.rules().size;
    const Rect walls = hud.view.project(scene::vec3(0), scene::vec3(size.width, size.height, 1));
    const float right = std::round(walls.low.x - gui.px(8));
    return {{right - layout.meter.size().x, std::round(walls.low.y)}, {right, std::round(walls.high.y)}};
}

}  // namespace

void draw_piece(Canvas& canvas, Rect box, const PieceLook& look, ShapeId id, float brightness) {
    const Shape& shape = look.game.shape(id);
    const scene::Colour colour = look.style.painter().in_play(Piece{.shape = id}.paint(0)) * brightness;
    const Cells& cubes = shape.cubes(shape.spawn);
    if (look.game.rules().size.one_deep()) {
        const scene::ImagePtr tile = look.style.look.cubes.textures ? look.style.textures.cube : nullptr;
        draw_tiles(canvas, box, cubes, tile, colour, canvas.gui().px(24));
    } else {
        draw_cubes(canvas, box, cubes, look.facing, colour, canvas.gui().px(21));
    }
}

void Hud::draw(Gui& gui, const HudLayout& layout, const HudView& view) {
    Canvas canvas = Canvas::hud(gui);
    const scene::Aids& aids = view.style.aids;
    const Game& game = view.game;
    if (!layout.hold.empty()) draw_hold(canvas, layout.hold, view);
    if (!layout.next.empty()) draw_next(canvas, layout.next, view);
    if (!layout.score.empty()) draw_score(canvas, layout.score, game, view.caption, view.standing);
    if (!layout.kill_modes.empty()) draw_kill_modes(canvas, layout, view);
    if (!layout.freeze.empty())
        draw_freeze_meter(canvas, layout.freeze, game, view.scene.freeze_worth(), view.steering);
    if (!layout.meter.empty()) draw_threats(canvas, meter_place(gui, layout, view), game);
    if (!layout.gauge.empty()) draw_gauge(canvas, layout.gauge, game, view.style, view.layers_shown);
    if (layout.maps.empty()) {
        maps_.hide();
    } else {
        maps_.draw(canvas, layout.maps, game, view.facing, view.style.layers(), view.layers_shown);
    }
    if (view.layers_shown < column_layers) {
        draw_banner(canvas, {layout.room.centre().x, layout.room.high.y - gui.px(34)},
                    gui.tr("Cut above layer {}"_t, {std::to_string(view.layers_shown)}), colours::accent);
    }
    if (view.steering && !view.view.straight_on) {
        const bool square_on =
            view.view.from_above() && glm::dot(view.view.right, scene::to_vec(view.facing.right())) > 0.97F;
        if (aids.arrows && !square_on)
            draw_floor_arrows(canvas, {layout.room.low.x + gui.px(36), layout.room.high.y - gui.px(24)}, view.view,
                              view.facing);
        if (aids.gizmo && !gui.using_touch() && !layout.gizmo.empty())
            draw_gizmo(canvas, layout.gizmo, view.view, view.facing);
    }
    const bool danger = aids.warning && !game.ended() && scene::near_the_top(game) && !layout.score.empty();
    draw_callouts(canvas, layout.callouts,
                  {view.scene.popups(), view.world, danger, view.style.comfort.reduced_motion});
}

}  // namespace roomfall::ui
