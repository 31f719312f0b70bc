#pragma once

#include "render/picture_guard.hpp"

namespace roomfall::render {

// Reads a DEFLATE stream (RFC 1951) without unpacking it. It is Overlong if it gives more than `most_bytes`, or has
// so many blocks that making their tables would take long: stb_image can be told to stop for neither.
std::optional<Hazard> deflate_hazard(std::string_view stream, std::int64_t most_bytes);

}  // namespace roomfall::render
