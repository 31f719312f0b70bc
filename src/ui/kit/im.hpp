#pragma once

#include <imgui.h>

#include "scene/image.hpp"

// Our types as Dear ImGui's. Only this module's source files include it.
namespace roomfall::ui {

inline ImVec2 im(scene::vec2 point) { return {point.x, point.y}; }
inline scene::vec2 from_im(ImVec2 point) { return {point.x, point.y}; }
inline ImU32 im(scene::Rgba colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }
inline ImVec4 im4(scene::Rgba colour) { return ImGui::ColorConvertU32ToFloat4(im(colour)); }
inline ImTextureID im(const scene::Image& image) {
    return reinterpret_cast<ImTextureID>(const_cast<scene::Image*>(&image));
}

}  // namespace roomfall::ui
