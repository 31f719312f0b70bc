#pragma once

#include <algorithm>
#include <span>

#include "scene/maths.hpp"

namespace roomfall::platform {

// The place in `monitors` of the one that shows most of the window; the first if none shows any.
inline std::size_t monitor_showing(const scene::Rect& window, std::span<const scene::Rect> monitors) {
    const auto shown = [&](const scene::Rect& monitor) {
        const scene::Rect part = window.within(monitor);
        return part.empty() ? 0 : part.size().x * part.size().y;
    };
    const auto less = [&](const scene::Rect& a, const scene::Rect& b) { return shown(a) < shown(b); };
    return static_cast<std::size_t>(std::max_element(monitors.begin(), monitors.end(), less) - monitors.begin());
}

}  // namespace roomfall::platform
