#include "render/image_file.hpp"

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "support/made_pictures.hpp"
#include "support/pixels.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

using scene::Image;
using scene::Rgba;

void append_to_string(void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<char*>(bytes), count);
}

TEST(ImageFile, EveryKindOfFileGivesTheSameLook) {
    const Image plain = render::decode_image("test", sample("ramp-grey.png"), 512).value();
    EXPECT_EQ(plain.at(3, 0), Rgba(102, 102, 102, 255));
    for (const char* name : {"ramp-grey-alpha.png", "ramp-palette.png", "ramp-16-bit.png", "ramp.bmp", "ramp.jpg"}) {
        EXPECT_EQ(differing(render::decode_image(name, sample(name), 512).value(), plain, 3), 0) << name;
    }
}

TEST(ImageFile, ColoursAreMultipliedByAlphaBeforeTheyAreMixed) {
    const std::array<Rgba, 2> pixels{{{255, 255, 255, 255}, {255, 0, 0, 0}}};
    std::string png;
    stbi_write_png_to_func(append_to_string, &png, 2, 1, 4, pixels.data(), 8);
    EXPECT_EQ(render::decode_image("test", png, 1).value().at(0, 0), Rgba(127));
}

// 32 by 16. Its quarters are black, red, green and yellow in reading order.
std::string photograph(int orientation, bool high_byte_first) {
    std::vector<Rgba> pixels(32 * 16);
    for (int i = 0; i < 32 * 16; ++i) pixels[i] = Rgba(i % 32 / 16 * 255, i / 32 / 8 * 255, 0, 255);
    std::string jpeg;
    stbi_write_jpg_to_func(append_to_string, &jpeg, 32, 16, 4, pixels.data(), 95);
    std::string exif = std::string("Exif\0\0", 6) + (high_byte_first ? "MM" : "II");
    // The mark of TIFF and where its table is; one entry, of one short number; and no next table.
    for (const auto& [number, size] : std::initializer_list<std::pair<int, int>>{
             {42, 2}, {8, 4}, {1, 2}, {0x112, 2}, {3, 2}, {1, 4}, {orientation, 2}, {0, 2}, {0, 4}}) {
        std::string bytes = high_first(number, size);
        if (!high_byte_first) std::reverse(bytes.begin(), bytes.end());
        exif += bytes;
    }
    return jpeg.insert(2, jpeg_segment('\xe1', exif));
}

TEST(ImageFile, APhotographIsUprightInAllEightOrientations) {
    // Which stored quarter is at each corner, in reading order. The first and the last are not orientations.
    constexpr std::array corners{"0123", "0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302", "0123"};
    for (int orientation = 0; orientation < std::ssize(corners); ++orientation) {
        for (const bool high_byte_first : {true, false}) {
            const Image image = must(render::decode_image("test", photograph(orientation, high_byte_first), 512));
            const bool on_its_side = orientation >= 5 && orientation <= 8;
            ASSERT_EQ(image.size(), on_its_side ? scene::ivec2(16, 32) : scene::ivec2(32, 16)) << orientation;
            std::string seen;
            for (const int corner : {0, 1, 2, 3}) {
                const Rgba pixel = image.at(corner % 2 * (image.size().x - 1), corner / 2 * (image.size().y - 1));
                seen += std::to_string(pixel.r / 128 + pixel.g / 128 * 2);
            }
            EXPECT_EQ(seen, corners[orientation]) << orientation;
        }
    }
}

TEST(ImageFile, AHugeOrBrokenPictureIsRefused) {
    std::string png = sample("ramp-grey.png");
    EXPECT_THAT(render::decode_image("a.png", png.substr(0, 40), 512).error().message,
                testing::StartsWith("a.png: not a whole"));
    png[18] = png[22] = 0x20;  // 8,200 pixels each way.
    EXPECT_THAT(render::decode_image("a.png", png, 512).error().message, testing::HasSubstr("million pixels"));
}

}  // namespace
}  // namespace roomfall::test
