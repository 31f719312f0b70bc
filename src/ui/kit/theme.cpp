#include "ui/kit/theme.hpp"

#include "ui/kit/im.hpp"

namespace roomfall::ui {

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 10};
    style.FramePadding = {10, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {8, 4};
    style.CellPadding = {8, 4};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowRounding = 14;
    style.PopupRounding = 8;
    style.FrameRounding = 6;
    style.GrabRounding = 4;
    style.ScrollbarRounding = 5;
    style.ScaleAllSizes(scale);
    style.WindowBorderSize = 1;
    style.DisabledAlpha = 0.4F;

    const auto paint = [&](Rgba colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = im4(colour);
    };
    paint(colours::text, {ImGuiCol_Text});
    paint(colours::quiet, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(colours::card, {ImGuiCol_WindowBg});
    paint({26, 33, 62, 255}, {ImGuiCol_PopupBg});
    paint(faded(colours::faint, 0.8F), {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(colours::none, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    paint(colours::field, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(colours::hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    paint(colours::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg,
                            ImGuiCol_SliderGrab});
    paint(colours::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
    ImGui::GetStyle() = style;
}

}  // namespace roomfall::ui
