#include <glad/gl.h>
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "platform/offscreen.hpp"
#include "render/image_file.hpp"
#include "support/driver.hpp"

namespace roomfall::test {
namespace {

using scene::Image;
using scene::ivec2;
using scene::Rgba;
using scene::vec3;

float grey(Rgba pixel) { return glm::dot(vec3(pixel), vec3(0.3F, 0.59F, 0.11F)); }

int differing(const Image& a, const Image& b, int tolerance = 0) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const glm::ivec4 apart = glm::abs(glm::ivec4(a.pixels()[i]) - glm::ivec4(b.pixels()[i]));
        count += std::max({apart.r, apart.g, apart.b}) > tolerance ? 1 : 0;
    }
    return count;
}

class Picture : public testing::Test {
protected:
    static constexpr const char* position =
        R"({"preset": "cross", "rules": {"fall_ticks": [100000]}, "queue": [[[0,0,0]], "L"],
        "cubes": [[0,0,3],[1,0,3],[2,0,3],[4,0,3],[5,0,3],[6,0,3],[6,1,3],[6,0,6],[6,1,6],[6,2,6],[6,3,6]], "commands": ["down"]})";

    void SetUp() override {
        play.window = {640, 360};
        play.frames(2);
    }
    void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

    Image now() {
        play.frame(0);
        return renderer.picture();
    }
    // With nothing kept from earlier frames.
    Image afresh() {
        const ivec2 size = std::exchange(play.window, play.window + ivec2(1, 0));
        play.frame(0);
        play.window = size;
        return now();
    }
    Rgba seen_at(vec3 point) {
        const Image picture = now();
        const ivec2 pixel = play.stage().view().project(point);
        return picture.at(pixel.x, pixel.y);
    }

    std::unique_ptr<platform::Offscreen> context = platform::Offscreen::open().value();
    render::Renderer renderer;
    Driver play{loading(position), &renderer};
};

TEST_F(Picture, RepaintingOnlyWhatChangedGivesTheSamePicture) {
    for (const Button button : {Button::Left, Button::Right, Button::Space, Button::None, key('Q'), Button::Tab,
                                key('C'), key('P'), Button::Tab}) {
        play.tap(button);
        play.frames(11);
        const Image kept = now();
        EXPECT_EQ(differing(kept, afresh(), 1), 0) << input::name_of(button);
    }
}

TEST_F(Picture, AMovePaintsLittleAndAStillFrameNothing) {
    play.frames(5);
    EXPECT_EQ(play.frame().painted, 0);
    play.down(Button::Left);
    EXPECT_THAT(play.frame().painted, testing::AllOf(testing::Gt(0), testing::Lt(640 * 360 / 2)));
}

TEST_F(Picture, OddWindowSizesDoNoHarm) {
    play.keys({key('P')});
    const Image before = now();
    for (const ivec2 size : {ivec2(0, 0), ivec2(1, 1), ivec2(800, 0), ivec2(3, 900), ivec2(640, 360)}) {
        play.window = size;
        play.frames(4);
    }
    EXPECT_EQ(differing(before, now(), 1), 0);
}

TEST_F(Picture, InGreyThePieceItsGhostAndTheStackAreDistinct) {
    play.window = {1280, 720};
    play.keys({Button::Down, Button::Down});
    play.frames(10);
    const float piece = grey(seen_at(scene::centre_of(play.low()) + vec3(0, 0, 0.5F)));
    const float ghost = grey(seen_at({3.5F, 0.5F, 6}));
    for (int y = 0; y < 4; ++y) {
        const float stack = grey(seen_at({6.5F, static_cast<float>(y) + 0.5F, 7}));
        EXPECT_GT(piece, stack + 25) << y;
    }
    EXPECT_GT(piece, ghost + 100);
    // The ghost alone is dark within bright edges.
    const Image picture = now();
    const ivec2 edge = play.stage().view().project({3.5F, 1, 6});
    float brightest = 0;
    for (int dy = -2; dy <= 2; ++dy) brightest = std::max(brightest, grey(picture.at(edge.x, edge.y + dy)));
    EXPECT_GT(brightest, ghost + 120);
}

TEST_F(Picture, EverySettingOfTheLookChangesIt) {
    const std::vector<std::function<void(ui::Settings&)>> changes{
        [](auto& s) { s.look.cubes.colouring = scene::Colouring::Single; },
        [](auto& s) { s.look.cubes.alpha = 0.5F; },
        [](auto& s) { s.look.cubes.blending = false; },
        [](auto& s) { s.look.cubes.textures = false; },
        [](auto& s) { s.look.room.floor = scene::white; },
        [](auto& s) { s.look.room.walls = scene::white; },
        [](auto& s) { s.look.room.background = scene::white; },
        [](auto& s) { s.look.room.spawn_marker = true; },
        [](auto& s) { s.look.light.position.x = 2; },
        [](auto& s) {
            s.look.light.colour = {1, 0, 0};
        },
        [](auto& s) { s.comfort.patterns = true; },
        [](auto& s) { s.display.quality = render::Quality::Fine; },
        [](auto& s) { s.look.light.on = false; }};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Image before = now();
        changes[i](play.settings());
        EXPECT_GT(differing(before, now(), 6), 50) << i;
    }
}

TEST_F(Picture, ThePieceShowsThroughTheStack) {
    app::launch(play.shell(),
                loading(R"({"rules": {"width": 3, "depth": 3, "height": 6, "kill_x": false}, "queue": [[[0,0,0]]],
        "cubes": [[1,1,2],[1,2,2],[2,1,2],[2,2,2]], "commands": ["down", "down", "down", "down"]})"));
    play.frames(2);
    const vec3 front = scene::centre_of(play.low()) + vec3(0.2F, 0.2F, 0.5F);
    const float through = grey(seen_at(front));
    play.settings().aids.see_through = false;
    EXPECT_GT(through, grey(seen_at(front)) + 20);
}

Image gradient(ivec2 size) {
    std::vector<Rgba> pixels;
    pixels.reserve(size.x * size.y);
    for (int i = 0; i < size.x * size.y; ++i)
        pixels.emplace_back(i % size.x * 255 / size.x, i / size.x * 255 / size.y, 9, 255);
    return {size, pixels};
}

TEST_F(Picture, OddWidthsAreNotSheared) {
    const Image texture = gradient({501, 333});
    const Image decoded = render::decode_image("test", render::encode_png(texture), 512).value();
    EXPECT_EQ(decoded.pixels(), texture.pixels());

    play.window = {801, 533};
    play.frame();
    scene::Style style = play.shell().style({});
    style.textures.background = std::make_shared<Image>(decoded);
    renderer.draw({play.window, {scene::Scene().compose(play.game(), 0, play.stage().view(), style, {})}});
    const Image shot = render::decode_image("test", render::encode_png(renderer.picture()), 1000).value();
    for (int y = 0; y < 533; y += 19) EXPECT_NEAR(shot.at(700, y).r, 700.0 * 255 / 801, 2);
}

std::string sample(const std::string& name) {
    return formats::read_file(ROOMFALL_SOURCE_DIR "/tests/samples/" + name, 1 << 20).value();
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
    stbi_write_png_to_func([](void* to, void* bytes,
                              int count) { static_cast<std::string*>(to)->append(static_cast<char*>(bytes), count); },
                           &png, 2, 1, 4, pixels.data(), 8);
    EXPECT_EQ(render::decode_image("test", png, 1).value().at(0, 0), Rgba(127));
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
