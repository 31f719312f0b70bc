#pragma once

#include <string>
#include <string_view>

#include "formats/result.hpp"
#include "render/picture_guard.hpp"
#include "scene/image.hpp"

namespace roomfall::render {

// Reads a PNG, JPEG or BMP, and turns a photograph upright. One that is larger than `longest_side` is scaled down.
// `label` names it in errors.
formats::Result<scene::Image> decode_image(std::string_view label, std::string_view bytes, int longest_side);

// Without its alpha.
std::string encode_png(const scene::Image& image);

}  // namespace roomfall::render
