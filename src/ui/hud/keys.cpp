#include "ui/hud/keys.hpp"

#include <algorithm>

#include "ui/hud/legend.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/touch/touch_icons.hpp"

namespace roomfall::ui {
namespace {

using input::Action;
using input::Layout;

float width_of(const Canvas& canvas, const KeyHint& hint) {
    const Gui& gui = canvas.gui();
    float width = hint.meaning.empty() ? 0 : canvas.measure(gui.tr(hint.meaning), Font::Small).x + gui.px(20);
    for (const Action action : hint.actions) width += canvas.keycap_width(gui.label(action)) + gui.px(3);
    return width;
}

void key_rows(Gui& gui, const char* id, float width, Layout layout, Action first, Action last,
              std::optional<int> side = std::nullopt) {
    const Scroller column(id, {width, -gui.px(52)});
    const settings::Controls& controls = gui.settings().controls;
    if (side) paragraph(gui, gui.tr(side == 0 ? "Left player"_t : "Right player"_t), colours::accent);
    for (auto i = static_cast<int>(first); i <= static_cast<int>(last); ++i) {
        const auto action = static_cast<Action>(i);
        if (!in_layout(action, layout) || (side && !is_personal(action))) continue;
        const Rect line = reserve({free_width(), gui.px(20)});
        Canvas canvas = Canvas::card(gui);
        canvas.text({line.low.x, line.centre().y}, gui.tr(phrase_for(action)), {.anchor = anchor::left});
        vec2 at(line.low.x + line.size().x * 0.53F, line.centre().y);
        const input::Bindings& bindings = side ? controls.halves[*side] : controls.bindings;
        for (const input::Button button : bindings[action]) {
            if (bindings.action_of(button, layout) != action) continue;  // Another action has taken it.
            if (button == input::Button::None || input::on_pad(button) != (gui.using_pad() && !side)) continue;
            at.x = canvas.keycap(at, gui.label(button)).high.x + gui.px(4);
        }
    }
}

void mouse_rows(Gui& gui, float width, Layout layout) {
    const Scroller column("mouse", {width, -gui.px(52)});
    if (layout == Layout::Deep) legend_rows(gui);
    const auto row = [&](Phrase gesture, Phrase meaning) {
        paragraph(gui, gui.tr(gesture), colours::accent);
        note(gui, meaning, colours::text);
    };
    row("Point"_t,
        "The piece travels to that cell, in the room or on a layer's map. After using the keys, click once first."_t);
    row("Click"_t, "Drops the piece. The Hold and Freeze boxes can be clicked too."_t);
    row("Right click"_t, "The next way up; the middle button gives the last."_t);
    if (layout == Layout::Deep) row("Drag, wheel"_t, "Orbit and zoom."_t);
}

std::vector<KeyHint> steering_hints(Layout layout, const Rules& rules) {
    std::vector<KeyHint> hints;
    if (layout == Layout::Flat) {
        hints = {{{Action::MoveLeft, Action::MoveRight}, "Move"_t},
                 {{Action::FlatTurnLeft, Action::FlatTurnRight}, "Turn"_t},
                 {{Action::HardDrop}, "Drop"_t},
                 {{Action::FlatSoftDrop}, "Soft drop"_t}};
    } else {
        hints = {{{Action::MoveLeft, Action::MoveAway, Action::MoveToward, Action::MoveRight}, "Move"_t},
                 {{Action::TipAway, Action::TipToward}, "Tip"_t},
                 {{Action::SpinLeft, Action::SpinRight}, "Spin"_t},
                 {{Action::RollLeft, Action::RollRight}, "Roll"_t},
                 {{Action::HardDrop}, "Drop"_t},
                 {{Action::SoftDrop}, "Soft drop"_t}};
    }
    if (rules.half_turns && layout == Layout::Flat)
        hints.insert(hints.begin() + 2, {{Action::FlatHalfTurn}, "Half turn"_t});
    if (rules.hold) hints.push_back({{Action::Hold}, "Hold"_t});
    if (rules.has_freeze()) hints.push_back({{Action::Freeze}, "Freeze"_t});
    return hints;
}

// Hints that do not fit are left out, from the last but one backward.
void draw_key_line(Canvas& canvas, vec2 centre, float most_width, std::vector<KeyHint> hints) {
    const auto total = [&] {
        float width = 0;
        for (const KeyHint& hint : hints) width += width_of(canvas, hint);
        return width;
    };
    while (hints.size() > 1 && total() > most_width) hints.erase(hints.end() - 2);
    vec2 at = centre - vec2(total() / 2, 0);
    for (const KeyHint& hint : hints) {
        draw_key_hint(canvas, at, hint);
        at.x += width_of(canvas, hint);
    }
}

}  // namespace

void draw_key_hint(Canvas& canvas, vec2 at, const KeyHint& hint) {
    const Gui& gui = canvas.gui();
    for (const Action action : hint.actions) at.x = canvas.keycap(at, gui.label(action)).high.x + gui.px(3);
    canvas.text(at + gui.px(3, 0), gui.tr(hint.meaning), {Font::Small, colours::quiet, anchor::left});
}

void draw_route(Gui& gui, Rect area, std::span<const Action> route) {
    Canvas canvas = Canvas::hud(gui);
    // For a finger, the keys are the deck's.
    const float key_side = gui.px(gui.using_touch() ? 48 : 22);
    const auto key_width = [&](Action action) {
        return gui.using_touch() ? key_side : canvas.keycap_width(gui.label(action));
    };
    std::vector<std::pair<Action, std::string>> runs;  // Each with its count, if that is more than one.
    float width = 0;
    for (auto first = route.begin(); first != route.end();) {
        const auto last = std::find_if(first, route.end(), [&](Action action) { return action != *first; });
        runs.emplace_back(*first, last - first > 1 ? "×" + std::to_string(last - first) : "");
        width += key_width(*first) + canvas.measure(runs.back().second, Font::Body).x + gui.px(10);
        first = last;
    }
    const float half_height = std::round(key_side / 2) + gui.px(7);
    vec2 at(std::round(area.centre().x - width / 2), area.high.y - half_height - gui.px(3));
    const Rect pill{at - vec2(gui.px(14), half_height), at + vec2(width + gui.px(4), half_height)};
    canvas.box(pill, colours::dark, gui.px(10));
    canvas.frame(pill, colours::good, gui.px(10));
    gui.name("Route", pill);
    for (const auto& [action, count] : runs) {
        if (const Rect face{at - vec2(0, key_side / 2), at + vec2(key_side, key_side / 2)}; gui.using_touch()) {
            canvas.box(face, colours::field, gui.px(8));
            draw_touch_icon(canvas, action, face, key_side);
        } else {
            canvas.keycap(at, gui.label(action));
        }
        at.x =
            canvas.text(at + vec2(key_width(action) + gui.px(2), 0), count, {Font::Body, colours::good, anchor::left})
                .high.x +
            gui.px(8);
    }
}

float key_strip_height(const Gui& gui) { return gui.settings().aids.key_strip && !gui.using_touch() ? gui.px(30) : 0; }

void steering_keys(Gui& gui, Layout layout, const Rules& rules) {
    Rect line{};
    for (const KeyHint& hint : steering_hints(layout, rules)) {
        Canvas canvas = Canvas::card(gui);
        if (width_of(canvas, hint) > line.size().x) line = reserve({free_width(), gui.px(24)});
        draw_key_hint(canvas, {line.low.x, line.centre().y}, hint);
        line.low.x += width_of(canvas, hint);
    }
}

void draw_key_strip(Gui& gui, Rect area, Layout layout, const Rules& rules, Players players) {
    if (key_strip_height(gui) == 0) return;
    std::vector<KeyHint> hints = steering_hints(layout, rules);
    if (players == Players::One) {
        hints.push_back({{Action::Panel}, "Panel"_t});
        if (layout == Layout::Deep) hints.push_back({{Action::Glass}, "See through"_t});
        hints.push_back({{Action::Help}, "All keys"_t});
    }
    draw_key_strip(gui, area, std::move(hints));
}

void draw_key_strip(Gui& gui, Rect area, std::vector<KeyHint> hints) {
    if (key_strip_height(gui) == 0) return;
    Canvas canvas = Canvas::hud(gui);
    const vec2 centre(area.centre().x, area.high.y - gui.px(20));
    canvas.box({{area.low.x, centre.y - gui.px(17)}, area.high}, faded(colours::pane, 0.8F));
    draw_key_line(canvas, centre + gui.px(8, 1), area.size().x - gui.px(8), std::move(hints));
}

bool keys_page(Gui& gui, Layout layout, Players players) {
    const Card card(gui, "keys", {.at = gui.window().centre(), .size = gui.px(1040, 690)});
    heading(gui, gui.tr("Keys"_t));
    const float width = shared_width(3);
    if (players == Players::Two) {
        key_rows(gui, "left", width, layout, Action::MoveLeft, Action::ViewRight, 0);
        same_line();
        key_rows(gui, "right", width, layout, Action::MoveLeft, Action::ViewRight, 1);
        same_line();
        key_rows(gui, "shared", width, layout, Action::Pause, Action::Screenshot);
    } else {
        key_rows(gui, "steering", width, layout, Action::MoveLeft, Action::Hint);
        same_line();
        key_rows(gui, "looking", width, layout, Action::Undo, Action::Screenshot);
        same_line();
        mouse_rows(gui, width, layout);
    }
    const bool closed = menu_button(gui, "Back"_t);
    focus_at_first();
    return closed;
}

}  // namespace roomfall::ui
