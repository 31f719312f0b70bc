#include "ui/kit/gui.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/im.hpp"
#include "ui/kit/im_versions.hpp"

namespace roomfall::ui {
namespace {

// The interface grows with the framebuffer, which also serves displays of any density. Steps keep the fonts from
// being baked at every pixel of a resize. On a phone it takes more of the screen, to be read and hit with a finger.
float scale_for(vec2 window, float chosen, bool handheld) {
    const vec2 upright = handheld ? vec2(460, 720) : vec2(560, 760);
    const vec2 wide = handheld ? vec2(1040, 540) : vec2(1040, 720);
    const vec2 reference = window.x < window.y ? upright : wide;
    const float fit = std::clamp(std::min(window.x / reference.x, window.y / reference.y), 0.6F, 4.F);
    return std::round(fit * chosen * 20) / 20;
}

}  // namespace

Gui::Gui(Desktop& desktop, const settings::Settings& settings)
    : desktop_(desktop),
      settings_(settings),
      context_(ImGui::CreateContext()),
      fonts_(desktop.fallback_fonts(), &desktop) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // So that a waiting prompt costs nothing.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* gui, const char* text) { static_cast<Gui*>(gui)->desktop_.set_clipboard(text); };
    io.GetClipboardTextFn = [](void* gui) {
        Gui& self = *static_cast<Gui*>(gui);
        self.clipboard_ = self.desktop_.clipboard();
        return self.clipboard_.c_str();
    };
    im_versions::set_up_input();
    im_versions::hide_debug_warnings();
    follow_settings();
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

void Gui::follow_settings() {
    if (language_ == settings_.display.language) return;
    language_ = settings_.display.language;
    catalogue_ = Catalogue::built_in(language_->empty() ? language_of_locale(desktop_.locale()) : *language_);
    fonts_.need("×·…");
    for (const auto& [english, words] : catalogue_.phrases()) fonts_.need(words);
}

void Gui::begin(scene::ivec2 window, float seconds, bool keys_navigate) {
    ImGui::SetCurrentContext(context_);
    window_ = window;
    follow_settings();
    // A slider that moved under the pointer as it set the scale could never be let go of in the right place.
    const float scale = ImGui::GetIO().MouseDown[0] && scale_ > 0
                            ? scale_
                            : scale_for(window_, settings_.display.ui_scale, desktop_.handheld());
    if (scale != scale_) apply_theme(scale);
    scale_ = scale;
    fonts_.refresh(scale);

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im(window_);
    io.DeltaTime = std::clamp(seconds, 1e-4F, 0.1F);
    io.ConfigFlags = keys_navigate ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
    input_.deliver(desktop_);
    kept_.clear();
    named_.clear();
    feedback_ = Feedback::None;
    ImGui::NewFrame();
    if (context_->NavJustMovedToId != 0 && context_->NavId != focus_) feedback_ = Feedback::Moved;
    focus_ = context_->NavId;
}

const ImDrawData* Gui::end() {
    has_escape_ = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    ImGui::Render();
    typing_ = context_->WantTextInputNextFrame == 1;
    return ImGui::GetDrawData();
}

bool Gui::has_pointer(vec2 at) const {
    if (!context_->OpenPopupStack.empty()) return true;
    return std::any_of(context_->Windows.begin(), context_->Windows.end(), [&](const ImGuiWindow* window) {
        return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
               window->Rect().Contains(im(at));
    });
}

std::string Gui::label(input::Button button) const {
    if (input::on_pad(button)) return input::name_of(button).substr(std::string_view("Pad ").size());
    const std::string printed = desktop_.printed_on(button);
    return printed.empty() ? input::name_of(button) : printed;
}

GuiAside::GuiAside() : before_(ImGui::GetCurrentContext()) {}
GuiAside::~GuiAside() { ImGui::SetCurrentContext(before_); }

}  // namespace roomfall::ui
