#include "render/orientation.hpp"

#include <libexif/exif-data.h>

#include <array>
#include <memory>

namespace roomfall::render {
namespace {

// How to find a pixel of the upright picture in the stored one: swap its x and y, then count from the other side.
struct Orientation {
    bool swapped = false;
    bool from_right = false;
    bool from_bottom = false;
};

// By the tag's value, from 1.
constexpr std::array<Orientation, 8> orientations{{{false, false, false},
                                                   {false, true, false},
                                                   {false, true, true},
                                                   {false, false, true},
                                                   {true, false, false},
                                                   {true, false, true},
                                                   {true, true, true},
                                                   {true, true, false}}};

// 0 if the file has none.
std::size_t orientation_tag(std::string_view file) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(file.data()),
                                static_cast<unsigned>(file.size())),
        exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < sizeof(ExifShort)) return 0;
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

}  // namespace

scene::Image upright(scene::Image stored, std::string_view file) {
    const std::size_t tag = orientation_tag(file);
    if (tag < 2 || tag > orientations.size()) return stored;
    const Orientation way = orientations[tag - 1];
    const auto swap = [&](scene::ivec2 pair) { return way.swapped ? scene::ivec2(pair.y, pair.x) : pair; };
    const scene::ivec2 size = swap(stored.size());
    const scene::ivec2 last = stored.size() - 1;
    std::vector<scene::Rgba> pixels;
    pixels.reserve(stored.pixels().size());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const scene::ivec2 at = swap({x, y});
            pixels.push_back(stored.at(way.from_right ? last.x - at.x : at.x, way.from_bottom ? last.y - at.y : at.y));
        }
    }
    return {size, std::move(pixels)};
}

}  // namespace roomfall::render
