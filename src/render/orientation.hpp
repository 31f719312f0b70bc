#pragma once

#include <string_view>

#include "scene/image.hpp"

namespace roomfall::render {

// A camera stores its rows as the sensor gave them, and notes in the file's Exif data which way was up.
scene::Image upright(scene::Image stored, std::string_view file);

}  // namespace roomfall::render
