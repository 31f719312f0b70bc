#include "render/image_file.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

#include "formats/limits.hpp"
#include "render/orientation.hpp"
#include "render/picture_guard.hpp"

namespace roomfall::render {
namespace {

std::string_view describe(Hazard hazard) {
    switch (hazard) {
        case Hazard::Unknown: return "it is none of those";
        case Hazard::CutShort: return "it is cut short";
        case Hazard::Overlong: return "it has far more data than pixels";
        default: return "its data is damaged, or of a rare kind";
    }
}

tl::unexpected<formats::Error> unreadable(std::string_view label, Hazard hazard) {
    return formats::fail(label, fmt::format("not a whole PNG, JPEG or BMP picture ({})", describe(hazard)));
}

// The mean of each `step` by `step` block, multiplied by alpha first.
scene::Image reduced(const stbi_uc* rgba, scene::ivec2 size, int step) {
    const scene::ivec2 small = (size + step - 1) / step;
    std::vector<scene::Rgba> pixels;
    pixels.reserve(small.x * small.y);
    for (int top = 0; top < size.y; top += step) {
        for (int left = 0; left < size.x; left += step) {
            glm::uvec4 sum(0);
            unsigned count = 0;
            for (int y = top; y < std::min(top + step, size.y); ++y) {
                for (int x = left; x < std::min(left + step, size.x); ++x, ++count) {
                    const stbi_uc* texel = rgba + 4 * (static_cast<std::size_t>(y) * size.x + x);
                    sum += (glm::uvec4(texel[0], texel[1], texel[2], 255) * unsigned{texel[3]} + 127U) / 255U;
                }
            }
            pixels.emplace_back(sum / count);
        }
    }
    return {small, std::move(pixels)};
}

}  // namespace

formats::Result<scene::Image> decode_image(std::string_view label, std::string_view bytes, int longest_side) {
    if (bytes.size() > formats::max_picture_bytes) return formats::fail(label, "is too large");
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    // Even the header is not shown to stb_image before the guard has seen the file.
    const std::optional<Hazard> hazard = guard_picture(bytes);
    if (hazard == Hazard::TooLarge) {
        return formats::fail(
            label,
            fmt::format("the picture has more than {} million pixels (half as many at 16 bits), or a side over {}",
                        most_picture_pixels / 1'000'000, longest_picture_side));
    }
    if (hazard) return unreadable(label, *hazard);
    scene::ivec2 size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    // stb_image does not always give a reason for a failure, so the one that it has may be an earlier file's.
    if (!rgba) return unreadable(label, Hazard::Damaged);
    return upright(reduced(rgba.get(), size, (std::max(size.x, size.y) + longest_side - 1) / longest_side), bytes);
}

std::string encode_png(const scene::Image& image) {
    std::vector<std::uint8_t> rgb;
    rgb.reserve(image.pixels().size() * 3);
    for (const scene::Rgba pixel : image.pixels()) rgb.insert(rgb.end(), {pixel.r, pixel.g, pixel.b});
    std::string png;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(append, &png, image.size().x, image.size().y, 3, rgb.data(), image.size().x * 3);
    return png;
}

}  // namespace roomfall::render
