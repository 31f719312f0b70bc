#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace roomfall::render {

inline constexpr std::int64_t most_picture_pixels = 13'000'000;  // A phone's photograph.
inline constexpr int longest_picture_side = 32'768;

enum class Hazard : std::uint8_t { Unknown, TooLarge, CutShort, Damaged, Overlong };

// Returns why stb_image 2.27 must not be shown this file. It unpacks a PNG to any length whatever its size in pixels,
// makes any number of passes over a JPEG, trusts a JPEG's tables to be there and to fit, and pads a BMP that is cut
// short. This takes time in proportion to the file, and holds none of its pixels.
std::optional<Hazard> guard_picture(std::string_view bytes);

}  // namespace roomfall::render
