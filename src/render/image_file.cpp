#include "render/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace roomfall::render {
namespace {

tl::unexpected<formats::Error> unreadable(std::string_view label) {
    const char* reason = stbi_failure_reason();
    return formats::fail(label,
                         fmt::format("not a whole PNG, JPEG or BMP picture ({})", reason != nullptr ? reason : "?"));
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
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    scene::ivec2 size{0};
    if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0) return unreadable(label);
    // A BMP that is stored top row first gives its height as negative.
    if (std::abs(std::int64_t{size.x} * size.y) > most_picture_pixels) {
        return formats::fail(
            label, fmt::format("the picture has more than {} million pixels", most_picture_pixels / 1'000'000));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!rgba || size.x < 1 || size.y < 1) return unreadable(label);
    return reduced(rgba.get(), size, (std::max(size.x, size.y) + longest_side - 1) / longest_side);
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
