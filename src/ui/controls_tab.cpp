#include "ui/controls_tab.hpp"

#include "ui/form.hpp"
#include "ui/words.hpp"

namespace roomfall::ui {
namespace {

using input::Action;
using input::Button;

void ticks_row(Gui& gui, Row row, int& ticks, Range range) {
    const std::string shown = ticks == 0 ? gui.say("Instant"_t)
                                         : gui.say("{} ms"_t, {std::to_string((ticks * 1000 + 30) / ticks_per_second)});
    slider_row(gui, row, ticks, range, shown);
}

}  // namespace

void ControlsTab::hear(Button button, input::Bindings& bindings) {
    const Slot slot = *std::exchange(waiting_, std::nullopt);
    if (button == Button::Delete) {
        bindings[slot.action][slot.place] = Button::None;
    } else if (button != Button::Escape && input::on_pad(button) == (slot.place == input::pad_slot)) {
        bindings[slot.action][slot.place] = button;
    }
}

void ControlsTab::binding_row(Gui& gui, const input::Bindings& bindings, Action action) {
    const Scope scope(static_cast<int>(action));
    row_name(gui, {phrase_for(action)}, 0.35F);
    const float width = shared_width(3);
    std::optional<Action> clash;
    for (int place = 0; place < 3; ++place) {
        if (place > 0) same_line();
        const Slot slot{action, place};
        const Button button = bindings[action][place];
        const std::optional<Action> other = bindings.conflict(action, button);
        const Tile face = tile(gui, std::string(input::name_of(action)) + " " + std::to_string(place),
                               {width, gui.px(29)}, waiting_ == slot ? Emphasis::Chosen : Emphasis::Plain);
        Canvas::card(gui).text(face.rect.centre(), waiting_ == slot ? "…" : gui.label(button),
                               {Font::Small, other ? colours::danger : colours::text, anchor::centre, width});
        if (face.pressed) waiting_ = slot;
        if (other) clash = other;
    }
    if (waiting_ && waiting_->action == action) {
        note(gui,
             waiting_->place == input::pad_slot ? "Press a pad button. Esc cancels; Delete clears."_t
                                                : "Press a key. Esc cancels; Delete clears."_t,
             colours::accent);
    }
    if (clash)
        paragraph(gui, gui.say("Also bound to: {}"_t, {gui.say(phrase_for(*clash))}), colours::danger, Font::Small);
}

void ControlsTab::draw(Gui& gui, Controls& controls, input::Layout layout) {
    if (followed_ != layout) shown_layout_ = static_cast<int>(layout);
    followed_ = layout;
    const Scroller rows("controls");
    tabs(gui, std::array{"3D rooms"_t, "Flat rooms"_t}, shown_layout_, false);
    layout = static_cast<input::Layout>(shown_layout_);

    input::Handling& handling = controls.handling(layout);
    if (group(gui, "Handling"_t, true)) controls = {.bindings = controls.bindings};
    ticks_row(gui, {"Repeat delay"_t, "How long a move key is held before it repeats."_t}, handling.repeat_delay,
              ranges::repeat_delay);
    ticks_row(gui, {"Repeat rate"_t, "The time between repeated moves."_t}, handling.repeat_period,
              ranges::repeat_period);
    ticks_row(gui, {"Soft drop speed"_t, "The time for each layer of a soft drop."_t}, handling.soft_drop_period,
              ranges::soft_drop_period);
    switch_row(gui, {"Mouse steers"_t, "Point to move the piece, right-click to turn it, and click to drop it."_t},
               controls.pointer_steers);
    switch_row(gui, {"Invert orbit"_t, "Dragging moves the camera, not the room."_t}, controls.invert_orbit);

    if (group(gui, "Keys and pad"_t, true)) controls.bindings = {};
    for (int i = 0; i < input::action_count; ++i) {
        if (in_layout(static_cast<Action>(i), layout)) binding_row(gui, controls.bindings, static_cast<Action>(i));
    }
}

}  // namespace roomfall::ui
