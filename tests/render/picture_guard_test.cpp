#include "render/picture_guard.hpp"

#include "render/deflate_check.hpp"
#include "render/image_file.hpp"
#include "support/made_pictures.hpp"
#include "support/results.hpp"

namespace roomfall::render {
namespace {

using namespace test;

std::string refusal(const std::string& bytes) { return error_of(decode_image("a", bytes, 512)); }

TEST(PictureGuard, APngMayNotUnpackToMoreThanItsPixels) {
    EXPECT_EQ(refusal(png_of(40, 40, Zeros().finish(161 * 40))), "(no error)");
    EXPECT_THAT(refusal(png_of(40, 40, Zeros().finish(1'000'000))), testing::HasSubstr("far more data than pixels"));
}

TEST(PictureGuard, APngMayNotGoOnForEverGivingNothing) {
    EXPECT_EQ(refusal(png_of(1, 1, Zeros().empty_blocks(100).finish(5))), "(no error)");
    EXPECT_EQ(guard_picture(png_of(1, 1, Zeros().empty_blocks(50'000).finish(5))), Hazard::Overlong);
}

TEST(PictureGuard, SixteenBitsHalveThePixels) {
    EXPECT_EQ(guard_picture(png_of(3000, 3000, Zeros().finish(1))), std::nullopt);
    EXPECT_EQ(guard_picture(png_of(3000, 3000, Zeros().finish(1), 16)), Hazard::TooLarge);
}

TEST(PictureGuard, CountsExactlyWhatEachKindOfBlockGives) {
    const std::string stored(
        "\1\3\0\xfc\xff"
        "abc",
        8);
    const std::string fixed = Zeros().finish(1 + 3 * 258).substr(2);
    // Made by zlib from 400 letters.
    const std::string with_own_codes(
        "\xad\xc1\xb1\x0d\xc0\x30\x0c\xc0\xb0\x5b\xa9\xff\x8f\xe8\x5c\xd8\x41\x96\x90\xfe\xf2\x40\x16\xd9\x15\x99\x72"
        "\x96\x9b\x3c\x90\x45\x76\x45\xa6\x9c\x65\xf8\x00",
        39);
    for (const auto& [stream, bytes] : {std::pair(stored, 3), {fixed, 1 + 3 * 258}, {with_own_codes, 400}}) {
        EXPECT_EQ(deflate_hazard(stream, bytes), std::nullopt);
        EXPECT_EQ(deflate_hazard(stream, bytes - 1), Hazard::Overlong);
        EXPECT_EQ(deflate_hazard(stream.substr(0, 6), 10'000), Hazard::Damaged);
    }
}

TEST(PictureGuard, AJpegMayNotHaveEndlessScans) {
    EXPECT_EQ(refusal(jpeg_of(16, 10)), "(no error)");
    EXPECT_EQ(guard_picture(jpeg_of(16, 100)), Hazard::Overlong);
}

TEST(PictureGuard, AJpegsTablesMustBeThereAndFit) {
    EXPECT_EQ(guard_picture(jpeg_of(16, 1, jpeg_table(1))), Hazard::Damaged);
    EXPECT_EQ(guard_picture(jpeg_of(16, 1, jpeg_table(0, 10, 256))), std::nullopt);
    EXPECT_EQ(guard_picture(jpeg_of(16, 1, jpeg_table(0, 10, 1500))), Hazard::Damaged);
}

TEST(PictureGuard, AFileThatIsCutAnywhereIsRefused) {
    for (const char* name : {"ramp-palette.png", "ramp.jpg", "ramp.bmp"}) {
        const std::string whole = test::sample(name);
        for (std::size_t length = 0; length + 3 < whole.size(); ++length) {
            ASSERT_THAT(refusal(whole.substr(0, length)), testing::StartsWith("a: not a whole")) << name << length;
        }
    }
}

}  // namespace
}  // namespace roomfall::render
