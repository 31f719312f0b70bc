#pragma once

#include <imgui.h>
#include <imgui_internal.h>

// All that differs between the releases of Dear ImGui from 1.86 to 1.92. Only this module's source files include it.
namespace roomfall::ui::im_versions {

// Modifiers are not keys in every release, so these stand in for them.
inline constexpr int control_key = -1;
inline constexpr int shift_key = -2;

#if IMGUI_VERSION_NUM >= 18900
// GuiInput spreads events over frames itself; a second queue would hold them where it cannot see them.
inline void set_up_input() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }
inline void set_key(int key, bool down) {
    const int named = key == control_key ? ImGuiMod_Ctrl : key == shift_key ? ImGuiMod_Shift : key;
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(named), down);
}
inline void set_pointer(float x, float y) { ImGui::GetIO().AddMousePosEvent(x, y); }
inline void set_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
inline void add_wheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }
#else
inline void set_up_input() {
    for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
}
inline void set_key(int key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    (key == control_key ? io.KeyCtrl : key == shift_key ? io.KeyShift : io.KeysDown[key]) = down;
}
inline void set_pointer(float x, float y) { ImGui::GetIO().MousePos = {x, y}; }
inline void set_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
inline void add_wheel(float notches) { ImGui::GetIO().MouseWheel += notches; }
#endif

// Later releases cover the screen with a programmer's warning if two widgets share a name, as a player's files may.
inline void hide_debug_warnings() {
#if IMGUI_VERSION_NUM >= 19120
    ImGui::GetIO().ConfigDebugHighlightIdConflicts = false;
#endif
}

// A padded child window, which the arrows enter as if it were part of its parent.
inline void begin_flat_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

// Stops a window that has just appeared from giving the focus to its first widget.
inline void cancel_first_focus() {
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.NavInitRequest = false;
#if IMGUI_VERSION_NUM >= 18960
    context.NavInitResult.ID = 0;
#else
    context.NavInitResultId = 0;
#endif
}

inline void show_focus() {
#if IMGUI_VERSION_NUM >= 19140
    ImGui::SetNavCursorVisible(true);
#else
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
#endif
}

// Older releases choose the atlas's width without counting letters that are added as rectangles, and it may grow too
// tall.
inline void widen_atlas([[maybe_unused]] bool wide) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().Fonts->TexDesiredWidth = wide ? 4096 : 0;
#endif
}

// Older releases copy a font's file for each size, and need no copy once it is baked. Later ones go on reading ours.
inline void free_font_copies() {
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().Fonts->ClearInputData();
#endif
}

}  // namespace roomfall::ui::im_versions
