#include "ui/kit/gui_input.hpp"

#include <algorithm>
#include <optional>

#include "ui/kit/im_versions.hpp"

namespace roomfall::ui {
namespace {

using input::Button;

std::optional<int> imgui_key(Button button, bool typing) {
    switch (button) {
        case Button::Left:
        case Button::PadLeft: return ImGuiKey_LeftArrow;
        case Button::Right:
        case Button::PadRight: return ImGuiKey_RightArrow;
        case Button::Up:
        case Button::PadUp: return ImGuiKey_UpArrow;
        case Button::Down:
        case Button::PadDown: return ImGuiKey_DownArrow;
        // To Dear ImGui, Space presses a button and Enter only edits text.
        case Button::Enter:
        case Button::KeypadEnter:
        case Button::PadA: return typing ? ImGuiKey_Enter : ImGuiKey_Space;
        case Button::Space: return typing ? std::nullopt : std::optional<int>(ImGuiKey_Space);
        case Button::Escape:
        case Button::PadB: return ImGuiKey_Escape;
        case Button::Home: return ImGuiKey_Home;
        case Button::End: return ImGuiKey_End;
        case Button::Backspace: return ImGuiKey_Backspace;
        case Button::Delete: return ImGuiKey_Delete;
        case Button::LeftControl:
        case Button::RightControl: return im_versions::control_key;
        case Button::LeftShift:
        case Button::RightShift: return im_versions::shift_key;
        default: break;
    }
    if (!ImGui::GetIO().KeyCtrl) return std::nullopt;
    if (button == input::key('A')) return ImGuiKey_A;
    if (button == input::key('C')) return ImGuiKey_C;
    if (button == input::key('V')) return ImGuiKey_V;
    if (button == input::key('X')) return ImGuiKey_X;
    return std::nullopt;
}

Button as_shortcut(Button button, const Desktop& desktop) {
    return ImGui::GetIO().KeyCtrl ? desktop.as_printed(button) : button;
}

}  // namespace

bool GuiInput::takes(Button button) {
    const std::optional<int> key = imgui_key(button, false);
    return key && key != ImGuiKey_Escape;
}

bool GuiInput::moves_focus(Button button) {
    const std::optional<int> key = imgui_key(button, false);
    constexpr std::array<int, 4> arrows{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
    return std::find(arrows.begin(), arrows.end(), key) != arrows.end();
}

void GuiInput::drop_presses() {
    std::erase_if(waiting_, [](const input::InputEvent& event) {
        const auto* key = std::get_if<input::ButtonChange>(&event.what);
        const auto* click = std::get_if<input::PointerButton>(&event.what);
        return (key != nullptr && key->down) || (click != nullptr && click->down) ||
               std::holds_alternative<input::TextTyped>(event.what);
    });
}

void GuiInput::release_keys() {
    for (const auto& [button, key] : held_) waiting_.emplace_back().what = input::ButtonChange{button, false};
}

void GuiInput::deliver(input::ButtonChange change, const Desktop& desktop) {
    if (const auto held = held_.find(change.button); held != held_.end()) {
        im_versions::set_key(held->second, false);
        held_.erase(held);
    }
    const std::optional<int> key = imgui_key(as_shortcut(change.button, desktop), ImGui::GetIO().WantTextInput);
    if (!change.down || !key) return;
    im_versions::set_key(*key, true);
    held_[change.button] = *key;
}

void GuiInput::deliver(const Desktop& desktop) {
    bool moved = false;
    bool typed = false;
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const auto& what = waiting_.front().what;
        if (const auto* to = std::get_if<input::PointerMoved>(&what)) {
            im_versions::set_pointer(to->x, to->y);
            moved = true;
        } else if (const auto* wheel = std::get_if<input::WheelTurned>(&what)) {
            im_versions::add_wheel(wheel->notches);
        } else if (const auto* text = std::get_if<input::TextTyped>(&what)) {
            // It stores a character that it cannot hold as U+FFFD, which text_field() takes out.
            ImGui::GetIO().AddInputCharacter(text->character);
            typed = true;
        } else if (const auto* click = std::get_if<input::PointerButton>(&what)) {
            if (moved || typed) return;  // It must first see what the pointer is over.
            im_versions::set_button(static_cast<int>(click->button), click->down);
            break;
        } else if (const auto* change = std::get_if<input::ButtonChange>(&what)) {
            const bool heard =
                change->down ? imgui_key(as_shortcut(change->button, desktop), ImGui::GetIO().WantTextInput).has_value()
                             : held_.contains(change->button);
            if (!heard) continue;
            if (typed) return;
            deliver(*change, desktop);
            break;
        }
    }
    if (!waiting_.empty()) waiting_.pop_front();
}

}  // namespace roomfall::ui
