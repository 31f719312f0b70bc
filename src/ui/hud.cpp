#include "ui/hud.hpp"

#include "ui/gauge.hpp"
#include "ui/gizmo.hpp"
#include "ui/piece_icon.hpp"
#include "ui/words.hpp"

namespace roomfall::ui {
namespace {

void draw_piece(Canvas& canvas, Rect box, const HudView& hud, ShapeId id, float brightness) {
    const Shape& shape = hud.game.shape(id);
    const scene::Colour colour = hud.style.painter().in_play(Piece{.shape = id}.paint(0)) * brightness;
    const Cells& cubes = shape.cubes(shape.spawn);
    if (hud.view.straight_on) {
        const scene::ImagePtr tile = hud.style.look.cubes.textures ? hud.style.textures.cube : nullptr;
        draw_tiles(canvas, box, cubes, tile, colour, canvas.gui().px(24));
    } else {
        draw_cubes(canvas, box, cubes, hud.facing, colour, canvas.gui().px(21));
    }
}

Rect under_caption(const Gui& gui, Rect pane) { return {pane.low + gui.px(8, 28), pane.high - gui.px(8, 8)}; }

void draw_hold(Canvas& canvas, Rect pane, const HudView& hud) {
    canvas.pane(pane, "HOLD"_t);
    if (const auto held = hud.game.held()) {
        draw_piece(canvas, under_caption(canvas.gui(), pane), hud, *held, hud.game.can_hold() ? 1 : 0.45F);
    }
}

void draw_next(Canvas& canvas, Rect pane, const HudView& hud) {
    canvas.pane(pane, "NEXT"_t);
    const Rect inner = under_caption(canvas.gui(), pane);
    const vec2 along = inner.size().y > inner.size().x ? vec2(0, 1) : vec2(1, 0);
    const vec2 step = inner.size() * along / static_cast<float>(hud.game.next().size());
    Rect box{inner.low, inner.low + step + inner.size() * (1.F - along)};
    for (const ShapeId id : hud.game.next()) {
        const bool soonest = box.low == inner.low;
        draw_piece(canvas, box.grown(-canvas.gui().px(soonest || hud.view.straight_on ? 2 : 7)), hud, id, 1);
        box = {box.low + step, box.high + step};
    }
}

void draw_score(Canvas& canvas, Rect pane, const HudView& hud) {
    const Gui& gui = canvas.gui();
    const Game& game = hud.game;
    const float width = pane.size().x - gui.px(24);
    canvas.pane(pane);
    canvas.text(pane.low + gui.px(12, 7), hud.caption,
                {.font = Font::Small, .colour = colours::quiet, .most_width = width});
    const std::string score = number(gui, game.tally().score);
    const Font font = canvas.measure(score, Font::Heading).x <= width ? Font::Heading : Font::Bold;
    canvas.text(pane.low + gui.px(12, 47), score, {font, colours::gold, anchor::left});

    const KillModes kill = game.live().kill;
    const Phrase units = !kill.plane ? "Lines"_t : kill.x || kill.z ? "Erased"_t : "Planes"_t;
    const std::array<std::pair<Phrase, std::string>, 4> rows{{{"Speed"_t, std::to_string(game.live().speed)},
                                                              {units, number(gui, game.tally().erased.total())},
                                                              {"Pieces"_t, number(gui, game.tally().placed)},
                                                              {"Time"_t, duration(game.ticks())}}};
    float y = pane.low.y + gui.px(90);
    for (const auto& [name, value] : rows) {
        if (y + gui.px(12) > pane.high.y) break;
        canvas.text({pane.low.x + gui.px(12), y}, gui.say(name), {Font::Body, colours::quiet, anchor::left});
        canvas.text({pane.high.x - gui.px(12), y}, value, {Font::Bold, colours::text, anchor::right});
        y += gui.px(28);
    }
}

std::string feat_of(const Gui& gui, const scene::Popup& popup) {
    if (popup.wave > 1) return gui.say("Chain ×{}"_t, {std::to_string(popup.wave)});
    if (popup.cross) return gui.say("Cross!"_t);
    if (popup.units.plane > 1) return gui.say("{} planes!"_t, {std::to_string(popup.units.plane)});
    if (popup.units.plane == 1) return gui.say("Plane!"_t);
    return popup.units.total() > 1 ? gui.say("{} lines!"_t, {std::to_string(popup.units.total())}) : "";
}

void draw_popups(Canvas& canvas, const HudView& hud) {
    const Gui& gui = canvas.gui();
    for (const scene::Popup& popup : hud.scene.popups()) {
        const float done = popup.age / scene::Popup::life;
        const float rise = hud.style.comfort.reduced_motion ? 1 : 1 - std::pow(1 - std::min(1.F, done * 3), 3.F);
        const float opacity = std::min(1.F, (1 - done) * 6);
        const vec2 at = hud.view.project(popup.position) - vec2(0, gui.px(20 + 34 * rise));
        const Rgba colour = popup.wave > 1 ? Rgba(255, 150, 242, 255) : popup.cross ? colours::good : colours::gold;
        canvas.text(at, "+" + number(gui, popup.points),
                    {Font::Heading, faded(colour, opacity), anchor::centre, 0, true});
        canvas.text(at - gui.px(0, 30), feat_of(gui, popup),
                    {Font::Bold, faded(colours::text, opacity), anchor::centre, 0, true});
    }
}

// Beside the piece while that covers nothing that matters; otherwise in its corner.
void place_gizmo(Canvas& canvas, const HudLayout& layout, const HudView& hud) {
    const Gui& gui = canvas.gui();
    const Game& game = hud.game;
    const vec2 size = gizmo_size(gui);
    if (const Piece* piece = game.piece(); piece != nullptr && !hud.view.from_above()) {
        // From the pivot and the piece's length, so that turning does not shake it.
        const Shape& shape = game.shape(piece->shape);
        const scene::vec3 pivot = scene::pivot_of(game);
        const vec2 centre = hud.view.project(hud.scene.piece_motion().drawn_at(pivot, game));
        const Cell length = shape.orientations.front().box.size();
        const float reach =
            (static_cast<float>(std::max({length.x, length.y, length.z})) / 2 + 0.9F) * hud.view.scale_at(pivot);
        const bool fits_left = centre.x - reach - size.x > layout.room.low.x - gui.px(14);
        const vec2 low(fits_left ? centre.x - reach - size.x : centre.x + reach,
                       std::max(layout.room.low.y, centre.y - size.y / 2));
        const bool fits = fits_left || low.x + size.x < layout.room.high.x + gui.px(14);
        const bool clear_of_stack = bounds(game.piece_cells()).low.y > game.grid().top() + 2;
        if (fits && clear_of_stack) return draw_gizmo(canvas, glm::round(low), hud.view, hud.facing);
    }
    draw_gizmo(canvas, layout.gizmo.low, hud.view, hud.facing);
}

}  // namespace

Rect draw_banner(Canvas& canvas, vec2 at, std::string_view words, Rgba colour) {
    const Gui& gui = canvas.gui();
    const vec2 size = glm::round(canvas.measure(words, Font::Bold)) + gui.px(28, 8);
    const vec2 low = glm::round(at - size * anchor::top);
    const Rect pill{low, low + size};
    canvas.box(pill, faded(colours::dark, 0.85F), size.y / 2);
    canvas.text(pill.centre(), words, {Font::Bold, colour, anchor::centre});
    return pill;
}

void Hud::draw(Gui& gui, const HudLayout& layout, const HudView& view) {
    Canvas canvas = Canvas::hud(gui);
    const scene::Aids& aids = view.style.aids;
    const Game& game = view.game;
    if (!layout.hold.empty()) draw_hold(canvas, layout.hold, view);
    if (!layout.next.empty()) draw_next(canvas, layout.next, view);
    if (!layout.score.empty()) draw_score(canvas, layout.score, view);
    if (!layout.gauge.empty()) draw_gauge(canvas, layout.gauge, game, view.style, view.layers_shown);
    if (layout.maps.empty()) {
        maps_.hide();
    } else {
        maps_.draw(canvas, layout.maps, game, view.facing, view.style.comfort.palette);
    }
    if (view.layers_shown < column_layers) {
        draw_banner(canvas, {layout.room.centre().x, layout.room.centre().y - gui.px(60)},
                    gui.say("Cut above layer {}"_t, {std::to_string(view.layers_shown)}), colours::accent);
    }
    if (view.steering && !view.view.straight_on) {
        const bool square_on =
            view.view.from_above() && glm::dot(view.view.right, scene::to_vec(view.facing.right())) > 0.97F;
        if (aids.arrows && !square_on) draw_floor_arrows(canvas, view.view, game.rules().size, view.facing);
        if (aids.gizmo) place_gizmo(canvas, layout, view);
    }
    if (aids.warning && !game.ended() && scene::near_the_top(game) && !layout.score.empty()) {
        draw_banner(canvas, {layout.score.centre().x, layout.score.high.y + gui.px(10)}, gui.say("Near the top"_t),
                    colours::danger);
    }
    draw_popups(canvas, view);
}

}  // namespace roomfall::ui
