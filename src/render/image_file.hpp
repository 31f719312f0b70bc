#pragma once

#include <string>
#include <string_view>

#include "formats/result.hpp"
#include "scene/image.hpp"

namespace roomfall::render {

inline constexpr std::int64_t most_picture_pixels = 13'000'000;  // A phone's photograph.

// Reads a PNG, JPEG or BMP, and turns a photograph upright. One that is larger than `longest_side` is scaled down.
// `label` names it in errors.
formats::Result<scene::Image> decode_image(std::string_view label, std::string_view bytes, int longest_side);

// Without its alpha.
std::string encode_png(const scene::Image& image);

}  // namespace roomfall::render
