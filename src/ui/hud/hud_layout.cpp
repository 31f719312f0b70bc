#include "ui/hud/hud_layout.hpp"

#include <algorithm>

#include "scene/framing.hpp"
#include "ui/hud/callouts.hpp"
#include "ui/hud/freeze_meter.hpp"
#include "ui/hud/gizmo.hpp"

namespace roomfall::ui {
namespace {

constexpr float least_score_height = 196;  // It may cover the gizmo's corner to have this much.
constexpr float words_height = 16;
constexpr float bar_height = 22;
constexpr float box_height = 96;

// The room's width over its height, as its camera frames it at the closest.
float aspect_of(RoomSize size, scene::Viewpoint viewpoint) {
    const scene::vec3 extent = scene::extent_of(size);
    if (viewpoint == scene::Viewpoint::Flat) return extent.x / extent.y;
    if (viewpoint == scene::Viewpoint::Pit) return std::max(1.F, extent.x / extent.z);
    const float diagonal = std::hypot(extent.x, extent.z);
    const auto layers = static_cast<float>(scene::fewest_layers_framed(size));
    return std::max(0.8F, 1.06F * diagonal / (0.87F * layers + 0.48F * diagonal));
}

Rect box_at(vec2 low, vec2 size) { return {glm::round(low), glm::round(low) + size}; }

// Takes it from the top of `room`.
Rect strip_of(const Gui& gui, Rect& room, float height) {
    const Rect strip = box_at(room.low, {room.size().x, gui.px(height)});
    room.low.y = strip.high.y + gui.px(1);
    return strip;
}

// In its top left corner, which the room leaves free.
Rect callouts_over(const Gui& gui, Rect room) {
    return box_at(room.low + gui.px(4, 4), {std::min(gui.px(200), room.size().x / 2), gui.px(60)});
}

// For a window too narrow for columns: one row of boxes above the room.
HudLayout lay_out_in_a_row(const Gui& gui, Rect area, const Rules& rules, bool gauge, HudExtras extras) {
    const float space = gui.px(6);
    const float row = area.size().x - (extras.buttons && !gui.using_touch() ? gui.px(82) : 0);
    const vec2 size(std::floor((row - 2 * space) / 3), gui.px(box_height - 10));
    const float height = extras.card_height > 0 ? std::min(gui.px(extras.card_height), area.size().y / 2) : size.y;
    HudLayout layout = lay_out_bare(gui, {area.low + vec2(0, height + space), area.high});
    if (extras.card_height > 0) {
        layout.card = box_at(area.low, {area.size().x, height});
        // The floor's arrows have the other corner.
        if (rules.hold) layout.hold = box_at(area.high - gui.px(84, box_height - 10), gui.px(84, box_height - 10));
    } else {
        // Where the boxes are small, the next pieces need more of the row than the one that is held.
        const vec2 lent(size.x < gui.px(110) ? std::floor(size.x / 3) : 0, 0);
        layout.score = box_at(area.low, size);
        if (rules.hold) layout.hold = box_at(area.low + vec2(size.x + space, 0), size - lent);
        if (rules.preview > 0) layout.next = box_at(area.low + vec2(2 * (size.x + space), 0) - lent, size + lent);
    }
    if (rules.has_freeze()) layout.freeze = strip_of(gui, layout.room, bar_height);
    if (extras.kill_modes) layout.kill_modes = strip_of(gui, layout.room, words_height);
    // The turn guide has a place only where the room has height to spare.
    const bool spare = layout.room.size().y > 1.15F * layout.room.size().x + gizmo_size(gui).y;
    layout.gizmo = spare && !gui.using_touch()
                       ? box_at(strip_of(gui, layout.room, gizmo_size(gui).y / gui.scale()).low, gizmo_size(gui))
                       : Rect{};
    if (extras.ghost) {
        const float side = std::min(gui.px(120), layout.room.size().x * 0.3F);
        layout.ghost =
            box_at({layout.room.high.x - side - gui.px(gauge ? 26 : 0), layout.room.low.y}, {side, 1.35F * side});
    }
    layout.callouts = callouts_over(gui, layout.room);
    // The floor may have the margins too.
    layout.room.low.x -= gui.px(8);
    layout.room.high.x += gui.px(8);
    if (gauge)
        layout.gauge = {{layout.room.high.x - gui.px(26), layout.room.low.y},
                        {layout.room.high.x, layout.room.low.y + layout.room.size().y / 2}};
    return layout;
}

void add_threat_meter(const Gui& gui, HudLayout& layout) {
    const float top = layout.gauge.empty() ? layout.room.low.y : layout.gauge.low.y;
    layout.meter = box_at({layout.room.low.x, top}, {gui.px(14), layout.room.high.y - top});
    layout.room.low.x += gui.px(20);
    if (layout.callouts.overlaps(layout.meter)) layout.callouts = callouts_over(gui, layout.room);
}

// For a low window with a card: that at the left, and no maps.
HudLayout lay_out_beside_a_card(const Gui& gui, Rect area, const Rules& rules, bool gauge, HudExtras extras) {
    const float space = gui.px(8);
    const Rect card = box_at(area.low, {gui.px(280), area.size().y});
    HudLayout layout = lay_out_bare(gui, {{card.high.x + space, area.low.y}, area.high});
    layout.card = card;
    if (rules.hold) layout.hold = box_at({area.high.x - gui.px(76), area.low.y}, gui.px(76, 76));
    if (gauge) layout.gauge = {{area.high.x - gui.px(36), area.low.y + (rules.hold ? gui.px(84) : 0)}, area.high};
    layout.room.high.x -= rules.hold ? gui.px(78) : gauge ? gui.px(42) : 0;
    if (rules.has_freeze()) layout.freeze = strip_of(gui, layout.room, bar_height);
    if (extras.kill_modes) layout.kill_modes = strip_of(gui, layout.room, words_height);
    layout.gizmo = {};
    layout.callouts = callouts_over(gui, layout.room);
    return layout;
}

HudLayout lay_out_in_columns(const Gui& gui, Rect area, const Rules& rules, scene::Viewpoint viewpoint,
                             HudExtras extras) {
    const bool flat = viewpoint == scene::Viewpoint::Flat;
    const scene::Aids& aids = gui.settings().aids;
    const bool gauge = !flat && aids.gauge;
    const bool card = extras.card_height > 0;
    const bool roomy = area.size().x > gui.px(1130);
    // A flat room is so narrow that even an upright phone has space at its sides.
    const bool slim = flat && !card && area.size().x < gui.px(532) && area.size().y > gui.px(480);
    const float space = gui.px(slim ? 6 : roomy || flat ? 16 : 10);
    const float left_width = gui.px(card ? 310 : slim ? 120 : flat ? 150 : roomy ? 194 : 160);
    const float right_width = gui.px(slim ? 80 : flat ? 150 : roomy ? 236 : 170);
    const float gauge_width = gauge ? gui.px(32) : 0;
    const float sides = left_width + right_width + 2 * space + (gauge ? gauge_width + gui.px(8) : 0);
    if (area.size().x < sides + gui.px(flat ? 200 : 300)) {
        if (card && area.size().x > std::max(gui.px(560), area.size().y))
            return lay_out_beside_a_card(gui, area, rules, gauge, extras);
        // As a rival's room is on a phone.
        if (!card && area.size().x < gui.px(170)) return {.room = area, .callouts = callouts_over(gui, area)};
        return lay_out_in_a_row(gui, area, rules, gauge, extras);
    }

    const float room_width = std::min(area.size().x - sides, area.size().y * aspect_of(rules.size, viewpoint));
    const float left = std::round(area.centre().x - (room_width + sides) / 2);
    const float right = std::round(left + room_width + sides);
    HudLayout layout;
    layout.room = {{left + left_width + space, area.low.y}, {left + left_width + space + room_width, area.high.y}};
    layout.gizmo = box_at({left, area.high.y - gizmo_size(gui).y}, glm::min(gizmo_size(gui), left_width));
    // Beside a flat room the boxes start level with its walls.
    const float headroom = static_cast<float>(rules.size.headroom) / static_cast<float>(rules.size.ceiling());
    const float top = area.low.y + std::max(gui.px(36), flat ? area.size().y * headroom : 0);
    const float bottom = flat || gui.using_touch() ? area.high.y : layout.gizmo.low.y - gui.px(8);

    float left_top = top;
    float right_top = top;
    const auto on_the_left = [&](float height) {
        return box_at({left, std::exchange(left_top, left_top + height + gui.px(10))}, {left_width, height});
    };
    const auto on_the_right = [&](float height) {
        return box_at({right - right_width, std::exchange(right_top, right_top + height + gui.px(10))},
                      {right_width, height});
    };
    if (rules.hold) layout.hold = card ? on_the_right(gui.px(box_height)) : on_the_left(gui.px(box_height));

    if (extras.kill_modes)
        layout.kill_modes = box_at({left, top - gui.px(words_height + 8)}, {left_width + space, gui.px(words_height)});
    const float freeze_height = gui.px(area.size().y < gui.px(560) || slim ? bar_height : freeze_pane_height);
    if (rules.has_freeze()) layout.freeze = card ? on_the_right(freeze_height) : on_the_left(freeze_height);
    if (card) {
        layout.card = on_the_left(bottom - top);
    } else {
        const float most =
            std::clamp(gui.px(least_score_height), bottom - left_top, std::max(bottom, area.high.y) - left_top);
        layout.score = on_the_left(std::min(gui.px(extras.score_height), most));
        const float height =
            flat ? 36 + static_cast<float>(rules.preview) * (rules.preview == 1 ? 100 : 62) : box_height;
        if (rules.preview > 0) layout.next = on_the_right(gui.px(height));
    }
    if (extras.ghost && bottom - left_top > gui.px(120))
        layout.ghost = on_the_left(std::min(bottom - left_top, gui.px(300)));
    layout.callouts = on_the_right(std::min(gui.px(callouts_height), (area.high.y - right_top) / 3)).grown(-gui.px(4));
    if (!flat && aids.maps) layout.maps = on_the_right(area.high.y - right_top);
    if (gauge) layout.gauge = box_at({layout.room.high.x + space, top}, {gauge_width, area.high.y - top});
    return layout;
}

}  // namespace

HudLayout lay_out_bare(const Gui& gui, Rect area) {
    return {.room = area,
            .gizmo = box_at(area.low, gizmo_size(gui)),
            .callouts = callouts_over(gui, {area.low + vec2(0, gizmo_size(gui).y), area.high})};
}

HudLayout lay_out_meters(const Gui& gui, Rect area, const Rules& rules) {
    HudLayout layout = lay_out_bare(gui, area);
    if (rules.has_freeze()) {
        const Rect strip = strip_of(gui, layout.room, bar_height);
        const float width = std::min(strip.size().x, gui.px(300));
        layout.freeze = box_at({strip.centre().x - width / 2, strip.low.y}, {width, strip.size().y});
    }
    if (rules.rise_seconds > 0) add_threat_meter(gui, layout);
    return layout;
}

HudLayout lay_out(const Gui& gui, Rect area, const Rules& rules, scene::Viewpoint viewpoint, HudExtras extras) {
    HudLayout layout = lay_out_in_columns(gui, area.grown(-gui.px(12)), rules, viewpoint, extras);

    if (extras.meter) add_threat_meter(gui, layout);
    return layout;
}

}  // namespace roomfall::ui
