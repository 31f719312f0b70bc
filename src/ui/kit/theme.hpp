#pragma once

#include "scene/maths.hpp"

namespace roomfall::ui {

using scene::faded;
using scene::Rect;
using scene::Rgba;
using scene::vec2;

namespace colours {
inline constexpr Rgba text{236, 241, 255, 255};
inline constexpr Rgba quiet{158, 170, 204, 255};
inline constexpr Rgba faint{158, 170, 204, 70};
inline constexpr Rgba accent{92, 214, 255, 255};
inline constexpr Rgba gold{255, 214, 102, 255};
inline constexpr Rgba danger{255, 110, 124, 255};
inline constexpr Rgba good{109, 255, 192, 255};
inline constexpr Rgba card{17, 22, 43, 255};
inline constexpr Rgba pane{10, 13, 28, 215};  // Over the scene.
inline constexpr Rgba field{36, 45, 79, 255};
inline constexpr Rgba hovered{52, 65, 112, 255};
inline constexpr Rgba chosen{38, 104, 190, 255};
inline constexpr Rgba dark{8, 11, 24, 255};
inline constexpr Rgba none{0, 0, 0, 0};
}  // namespace colours

// Sets Dear ImGui's colours and sizes.
void apply_theme(float scale);

}  // namespace roomfall::ui
