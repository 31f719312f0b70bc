#include "ui/kit/card.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/im.hpp"
#include "ui/kit/im_versions.hpp"

namespace roomfall::ui {

namespace {

void move_right_edge(float by) {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    window.ContentRegionRect.Max.x += by;
    window.WorkRect.Max.x += by;
}

}  // namespace

Card::Card(Gui& gui, const char* id, CardPlace place) {
    const vec2 most = glm::max(gui.window().size() - gui.px(16), 40.F);
    const vec2 size = glm::min(place.size, most);
    ImGui::SetNextWindowPos(im(glm::round(place.at)), ImGuiCond_Always, im(place.anchor));
    ImGui::SetNextWindowSizeConstraints(im(size), {size.x, size.y > 0 ? size.y : most.y});
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_AlwaysAutoResize;
    if (!place.takes_keys) flags |= ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing;
    if (place.bare) flags |= ImGuiWindowFlags_NoBackground;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(gui.px(place.margin, place.margin)));
    // A click on the room takes the keys from every card. The next press must find one again.
    const ImGuiWindow* focused = ImGui::GetCurrentContext()->NavWindow;
    const bool keys_astray =
        focused == nullptr || !focused->WasActive || (focused->Flags & ImGuiWindowFlags_NoNavInputs) != 0;
    if (place.takes_keys && keys_astray && !ImGui::IsAnyItemActive()) ImGui::SetNextWindowFocus();
    ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar();
}

Card::~Card() { ImGui::End(); }

Rect left_of(const Gui& gui, float width) {
    Rect rest = gui.window();
    if (rest.size().x - width >= gui.px(300)) rest.high.x -= width;
    return rest;
}

Rect card_rect() {
    const vec2 low = from_im(ImGui::GetWindowPos());
    return {low, low + from_im(ImGui::GetWindowSize())};
}

bool card_clicked() { return ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left); }

void keep_on_top() { ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow()); }

Scroller::Scroller(const char* id, vec2 size) {
    // The margin leaves room for the keyboard's frame round a widget.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 4});
    im_versions::begin_flat_child(id, im(size));
    ImGui::PopStyleVar();
}

Scroller::~Scroller() { ImGui::EndChild(); }

Stack::Stack(float width) : narrowed_by_(width > 0 ? free_width() - width : 0) {
    ImGui::BeginGroup();
    move_right_edge(-narrowed_by_);
}

Stack::~Stack() {
    move_right_edge(narrowed_by_);
    ImGui::EndGroup();
}

Disabled::Disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
Disabled::~Disabled() { ImGui::EndDisabled(); }

PointerOnly::PointerOnly() { ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true); }
PointerOnly::~PointerOnly() { ImGui::PopItemFlag(); }

Scope::Scope(int id) { ImGui::PushID(id); }
Scope::~Scope() { ImGui::PopID(); }

float free_width() { return std::max(1.F, ImGui::GetContentRegionAvail().x); }

float shared_width(int count) {
    const auto n = static_cast<float>(count);
    return std::max(1.F, std::floor((free_width() - (n - 1) * ImGui::GetStyle().ItemSpacing.x) / n));
}

void same_line() { ImGui::SameLine(); }
void gap(Gui& gui, float height) { ImGui::Dummy({0, gui.px(height)}); }

Rect reserve(vec2 size) {
    ImGui::Dummy(im(size));
    return last_widget();
}

Rect last_widget() { return {from_im(ImGui::GetItemRectMin()), from_im(ImGui::GetItemRectMax())}; }

bool in_sight(Rect box) { return ImGui::IsRectVisible(im(box.low), im(box.high)); }

void focus_at_first() {
    if (ImGui::IsWindowAppearing()) focus_now();
}

void focus_now() {
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    ImGui::FocusWindow(window);
    ImGui::SetFocusID(ImGui::GetItemID(), window);
    im_versions::cancel_first_focus();
    im_versions::show_focus();
}

int click_count() {
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) ? ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left]
                                                         : 0;
}

bool anything_active() { return ImGui::IsAnyItemActive() || ImGui::IsAnyMouseDown(); }

}  // namespace roomfall::ui
