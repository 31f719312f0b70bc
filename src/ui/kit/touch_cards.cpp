#include "ui/kit/touch_cards.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/im.hpp"

namespace roomfall::ui {

FingerSized::FingerSized(Gui& gui) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {padding.x, padding.y + extra_height(gui) / 2});
}

FingerSized::~FingerSized() { ImGui::PopStyleVar(); }

bool scroll_at(vec2 at, float pixels) {
    // From back to front, each card before its own lists.
    ImGuiWindow* found = nullptr;
    for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        const bool there = window->Active && !window->Hidden && window->OuterRectClipped.Contains(im(at));
        if (there && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0) found = window;
    }
    while (found != nullptr && found->ScrollMax.y <= 0)
        found = (found->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? found->ParentWindow : nullptr;
    if (found != nullptr) found->Scroll.y = glm::clamp(found->Scroll.y - pixels, 0.F, found->ScrollMax.y);
    return found != nullptr;
}

bool tooltip_shown() {
    const auto& windows = ImGui::GetCurrentContext()->Windows;
    return std::any_of(windows.begin(), windows.end(), [](const ImGuiWindow* window) {
        return window->Active && (window->Flags & ImGuiWindowFlags_Tooltip) != 0;
    });
}

std::optional<std::string> field_under_pointer() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiInputTextState& field = context.InputTextState;
    if (context.ActiveId == 0 || context.ActiveId != field.ID || context.HoveredId != field.ID) return std::nullopt;
    return field.TextA.empty() ? "" : field.TextA.Data;
}

}  // namespace roomfall::ui
