#include "ui/panel/controls_tab.hpp"

#include <cmath>
#include "ui/kit/form.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

using input::Action;
using input::Button;

// In milliseconds.
void ticks_row(Gui& gui, Row row, float& ticks, Range range, Phrase at_zero = "Instant"_t) {
    constexpr float tick = 1000.F / ticks_per_second;
    const auto in_ms = [&](auto length) { return static_cast<int>(std::lround(static_cast<float>(length) * tick)); };
    int ms = in_ms(ticks);
    const std::string shown = ms == 0 ? gui.tr(at_zero) : gui.tr("{} ms"_t, {std::to_string(ms)});
    if (slider_row(gui, row, ms, {in_ms(range.low), in_ms(range.high)}, shown))
        ticks = static_cast<float>(ms * ticks_per_second) / 1000;
}

constexpr float name_share = 0.35F;

void column_headings(Gui& gui, std::initializer_list<Phrase> headings) {
    reserve({std::floor(free_width() * name_share), gui.px(16)});
    same_line();
    const float width = shared_width(static_cast<int>(headings.size()));
    for (const Phrase& words : headings) {
        if (&words != headings.begin()) same_line();
        Canvas::card(gui).text(reserve({width, gui.px(16)}).centre(), gui.tr(words),
                               {Font::Small, colours::quiet, anchor::centre, width});
    }
}

// By the other player, or by what both share.
std::optional<Action> taken_by_others(const settings::Controls& controls, int side, Button button,
                                      input::Layout layout) {
    const std::optional<Action> shared = controls.bindings.action_of(button, layout);
    return shared >= Action::Pause ? shared : controls.halves[1 - side].action_of(button, layout);
}

}  // namespace

void ControlsTab::handle(Button button, settings::Controls& controls) {
    const Slot slot = *std::exchange(waiting_, std::nullopt);
    input::Bindings& bindings = slot.side ? controls.halves[*slot.side] : controls.bindings;
    if (button == Button::Delete) {
        bindings[slot.action][slot.place] = Button::None;
    } else if (button != Button::Escape && input::on_pad(button) == (slot.place == input::pad_slot)) {
        bindings[slot.action][slot.place] = button;
    }
}

void ControlsTab::binding_row(Gui& gui, const settings::Controls& controls, Action action, bool halves) {
    const Scope scope(static_cast<int>(action) + (halves ? input::action_count : 0));
    row_name(gui, {phrase_for(action)}, name_share);
    const int count = halves ? 2 : 3;
    const float width = shared_width(count);
    std::optional<Action> clash;
    bool listening_here = false;
    for (int i = 0; i < count; ++i) {
        if (i > 0) same_line();
        const Slot slot = halves ? Slot{action, 0, i} : Slot{action, i};
        const input::Bindings& bindings = halves ? controls.halves[i] : controls.bindings;
        const Button button = bindings[action][slot.place];
        std::optional<Action> other = bindings.conflict(action, button);
        if (halves && !other) other = taken_by_others(controls, i, button, static_cast<input::Layout>(shown_layout_));
        const std::string place = halves ? std::array{"left", "right"}[i] : std::to_string(i);
        const Tile face = tile(gui, std::string(input::name_of(action)) + " " + place, {width, gui.px(29)},
                               waiting_ == slot ? Emphasis::Chosen : Emphasis::Plain);
        listening_here = listening_here || waiting_ == slot;
        Canvas::card(gui).text(face.rect.centre(), waiting_ == slot ? "…" : gui.label(button),
                               {Font::Small, other ? colours::danger : colours::text, anchor::centre, width});
        if (face.pressed) waiting_ = slot;
        if (other) clash = other;
    }
    if (waiting_ && listening_here) {
        note(gui,
             waiting_->place == input::pad_slot ? "Press a pad button. Esc cancels; Delete clears."_t
                                                : "Press a key. Esc cancels; Delete clears."_t,
             colours::accent);
    }
    if (clash)
        paragraph(gui, gui.tr("Also bound to: {}"_t, {gui.tr(phrase_for(*clash))}), colours::danger, Font::Small);
}

void ControlsTab::draw(Gui& gui, settings::Controls& controls, input::Layout layout) {
    if (followed_ != layout) shown_layout_ = static_cast<int>(layout);
    followed_ = layout;
    const Scroller rows("controls");
    tabs(gui, std::array{"3D rooms"_t, "Flat rooms"_t}, shown_layout_, false);
    layout = static_cast<input::Layout>(shown_layout_);

    input::Handling& handling = controls.handling(layout);
    if (group(gui, "Handling"_t, true)) handling = settings::Controls{}.handling(layout);
    ticks_row(gui, {"Repeat delay"_t, "How long a move key is held before it repeats."_t}, handling.repeat_delay,
              settings::ranges::repeat_delay);
    ticks_row(gui, {"Repeat rate"_t, "The time between repeated moves."_t}, handling.repeat_period,
              settings::ranges::repeat_period);
    ticks_row(gui, {"Soft drop speed"_t, "The time for each layer of a soft drop."_t}, handling.soft_drop_period,
              settings::ranges::soft_drop_period);
    ticks_row(
        gui,
        {"Repeat cut"_t, "A turn holds up a repeating move for this long, so that the piece does not slide off."_t},
        handling.repeat_cut, settings::ranges::repeat_cut, "Off"_t);
    if (group(gui, "Mouse"_t, true)) {
        controls.pointer_steers = settings::Controls{}.pointer_steers;
        controls.invert_orbit = settings::Controls{}.invert_orbit;
    }
    switch_row(gui, {"Mouse steers"_t, "Point to move the piece, right-click to turn it, and click to drop it."_t},
               controls.pointer_steers);
    switch_row(gui, {"Invert orbit"_t, "Dragging moves the camera, not the room."_t}, controls.invert_orbit);

    if (group(gui, "Keys and pad"_t, true)) controls.bindings = {};
    column_headings(gui, {"Key"_t, "Other key"_t, "Pad"_t});
    for (int i = 0; i < input::action_count; ++i) {
        if (in_layout(static_cast<Action>(i), layout)) binding_row(gui, controls, static_cast<Action>(i), false);
    }
    if (group(gui, "Two at one keyboard"_t, true)) controls.halves = input::Bindings::halves();
    column_headings(gui, {"Left player"_t, "Right player"_t});
    for (int i = 0; i < input::action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (in_layout(action, layout) && is_personal(action)) binding_row(gui, controls, action, true);
    }
}

}  // namespace roomfall::ui
