#include "render/picture_guard.hpp"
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
