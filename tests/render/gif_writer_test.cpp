#include "render/gif_writer.hpp"

#include <gmock/gmock.h>

#include "core/rng.hpp"
#include "render/colour_tree.hpp"
#include "support/gif_frames.hpp"
#include "support/pixels.hpp"

namespace roomfall::test {
namespace {

constexpr scene::ivec2 gif_size{96, 64};
constexpr render::GifWriter::Allowance ample{.at_once = 10'000'000, .a_frame = 0};

template <typename Shade>
scene::Image painted(const Shade& shade) {
    std::vector<scene::Rgba> pixels;
    for (int y = 0; y < gif_size.y; ++y) {
        for (int x = 0; x < gif_size.x; ++x) pixels.emplace_back(shade(x, y), 255);
    }
    return {gif_size, std::move(pixels)};
}

// Of 6,144 colours, with a white square that stands at `square`.
scene::Image sunset(int square = -100) {
    return painted([&](int x, int y) {
        return x >= square && x < square + 8 && y < 8 ? render::Rgb(255) : render::Rgb(2 * x, 3 * y, 200 - x - y);
    });
}

scene::Image snow(Rng& rng) {
    return painted([&](int /*x*/, int /*y*/) {
        const int levels = rng.below(1 << 24);
        return render::Rgb(levels & 255, levels >> 8 & 255, levels >> 16);
    });
}

std::string gif_of(const std::vector<scene::Image>& pictures, render::GifWriter::Allowance allowance = ample) {
    render::GifWriter writer(gif_size, 4, allowance);
    for (const scene::Image& picture : pictures) writer.add(picture);
    return writer.finish();
}

TEST(ColourTree, KeepsAFewColoursExactlyAndNeverHasMoreThanItMay) {
    const std::vector<render::Rgb> few{{0, 0, 0}, {255, 255, 255}, {10, 20, 30}, {10, 20, 34}, {0, 0, 0}};
    const render::ColourTree exact(few, 255, 1);
    EXPECT_EQ(exact.palette().size(), 4);
    for (const render::Rgb colour : few) EXPECT_EQ(exact.palette()[exact.entry_for(colour)], colour);
    EXPECT_EQ(render::ColourTree(few, 3, 1).palette().size(), 3);
}

TEST(GifWriter, ItLoopsAndEachFrameLastsItsDelay) {
    const std::string file = gif_of({sunset(), sunset(), sunset(3)});
    EXPECT_THAT(file, testing::StartsWith("GIF89a"));
    EXPECT_THAT(file, testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
    const Animation seen = watch_gif(file);
    ASSERT_EQ(seen.frames.size(), 3);
    EXPECT_EQ(seen.hundredths, 12);
    EXPECT_TRUE(seen.frames[0].opaque());
}

TEST(GifWriter, AStillPictureIsRefinedPast256ColoursAndThenCostsNothing) {
    const std::string settled = gif_of(std::vector(12, sunset()));
    const Animation seen = watch_gif(settled);
    EXPECT_GT(differing(seen.frames.front(), sunset(), 5), 0);
    EXPECT_EQ(differing(seen.frames.front(), sunset(), 16), 0);
    EXPECT_LT(differing(seen.frames.back(), sunset(), 5), differing(seen.frames.front(), sunset(), 5) / 10);
    EXPECT_LT(gif_of(std::vector(112, sunset())).size() - settled.size(), 100 * 60);
}

TEST(GifWriter, WhatStandsStillNeverGetsWorseAndWhatMovesLeavesNoTrail) {
    std::vector<scene::Image> pictures(30, sunset());
    for (int frame = 0; frame < 22; ++frame) pictures[frame] = sunset(4 * frame);
    const Animation seen = watch_gif(gif_of(pictures));
    const auto off = [&](std::size_t frame, int x, int y) {
        return render::colour_distance(seen.frames[frame].at(x, y), pictures[frame].at(x, y));
    };
    int worsened = 0;
    for (std::size_t frame = 1; frame < pictures.size(); ++frame) {
        for (int place = 8 * gif_size.x; place < gif_size.x * gif_size.y; ++place) {
            const auto [y, x] = std::div(place, gif_size.x);
            worsened += off(frame, x, y) > off(frame - 1, x, y) ? 1 : 0;
        }
        EXPECT_EQ(differing(seen.frames[frame], pictures[frame], 16), 0) << frame;
    }
    EXPECT_EQ(worsened, 0);
}

TEST(GifWriter, EvenNoiseKeepsToTheAllowanceAndToItsTime) {
    Rng rng(1, Stream::Effects);
    std::vector<scene::Image> pictures(40, sunset());
    for (int frame = 0; frame < 25; ++frame) pictures[frame] = snow(rng);
    const std::string file = gif_of(pictures, {.at_once = 30'000, .a_frame = 2000});
    EXPECT_LE(file.size(), 30'000 + 40 * 2000);
    const Animation seen = watch_gif(file);
    EXPECT_EQ(seen.hundredths, 40 * 4);
    EXPECT_EQ(differing(seen.frames.back(), sunset(), 32), 0);
}

}  // namespace
}  // namespace roomfall::test
