#include <glad/gl.h>
#include <gmock/gmock.h>

#include "platform/offscreen.hpp"
#include "render/image_file.hpp"
#include "support/driver.hpp"
#include "support/pixels.hpp"

namespace roomfall::test {
namespace {

using scene::Image;
using scene::ivec2;
using scene::Rgba;
using scene::vec3;

float grey(Rgba pixel) { return glm::dot(vec3(pixel), vec3(0.3F, 0.59F, 0.11F)); }

class Drawing : public testing::Test {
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
    // As the program does. No frame has been drawn yet.
    void start_in_stages(const app::Launch& launch) {
        play.app.reset();
        play.app = std::make_unique<app::App>(play.host, play.storage, &renderer, launch);
        play.app->open_in_stages();
    }
    Rgba seen_at(vec3 point) {
        const Image picture = now();
        const ivec2 pixel = play.room_view().view().project(point);
        return picture.at(pixel.x, pixel.y);
    }

    // Orbits there and back at this pace, with each timed frame taking `drawing`, until Automatic has changed its mind.
    void let_automatic_follow(double interval, double drawing) {
        const render::Detail before = play.services().presentation.detail;
        const double usual = std::exchange(play.host.seconds_a_reading, 2 * drawing);
        for (int frame = 0; frame < 400 && (play.services().presentation.detail == before || frame % 2 == 1); ++frame) {
            play.room_view().orbit({frame % 2 == 0 ? 0.001F : -0.001F, 0});
            play.frame(interval);
        }
        play.host.seconds_a_reading = usual;
    }

    std::unique_ptr<platform::Offscreen> context = platform::Offscreen::open().value();
    render::Renderer renderer;
    Driver play{loading(position), &renderer};
};

TEST_F(Drawing, TheTitleOpensWithItsMenuAndGainsTheRestOfItsPicture) {
    play.start();
    play.frames(5);
    const Image whole = now();

    start_in_stages({});
    const Image first = now();
    EXPECT_TRUE(play.shows("High scores"));
    const Rgba plain = first.at(639, 0);
    EXPECT_EQ(first.at(639, 359), plain);
    EXPECT_NE(whole.at(639, 359), whole.at(639, 0));
    EXPECT_TRUE(
        std::any_of(first.pixels().begin(), first.pixels().end(), [](Rgba pixel) { return grey(pixel) > 200; }));
    EXPECT_EQ(now().at(639, 0), whole.at(639, 0)) << "The backdrop comes second.";
    play.frames(4);
    const Image last = now();
    EXPECT_TRUE(last.pixels() == afresh().pixels());
}

TEST_F(Drawing, AGameThatStartsAtOnceIsShownWhole) {
    start_in_stages(loading(position));
    const Image first = now();
    EXPECT_NE(first.at(639, 359), first.at(639, 0));
}

enum class Path : std::uint8_t { Fast, Shadowed, Fine };

void PrintTo(Path path, std::ostream* out) { *out << std::array{"Fast", "Shadowed", "Fine"}[static_cast<int>(path)]; }

// What must hold however the rooms are drawn.
class Picture : public Drawing, public testing::WithParamInterface<Path> {
protected:
    void SetUp() override {
        Drawing::SetUp();
        if (GetParam() == Path::Shadowed) {
            let_automatic_follow(1.0 / 60, 0.003);
            ASSERT_TRUE(play.services().presentation.detail == (render::Detail{1, true}));
        } else {
            play.settings().display.quality = GetParam() == Path::Fine ? render::Quality::Fine : render::Quality::Fast;
        }
        play.frames(2);
    }
};

INSTANTIATE_TEST_SUITE_P(Each, Picture, testing::Values(Path::Fast, Path::Shadowed, Path::Fine));

TEST_P(Picture, RepaintingOnlyWhatChangedGivesTheSamePicture) {
    for (const Button button : {Button::Left, Button::Right, Button::Space, Button::None, key('Q'), Button::Tab,
                                key('C'), key('P'), Button::Tab}) {
        play.tap(button);
        play.frames(11);
        const Image kept = now();
        EXPECT_EQ(differing(kept, afresh(), 1), 0) << input::name_of(button);
    }
}

TEST_P(Picture, AMovePaintsLittleAndAStillFrameNothing) {
    const bool lavish = GetParam() == Path::Fine;
    play.frames(5);
    EXPECT_EQ(play.frame().painted > 0, lavish) << "only then does the sky move";
    play.settings().comfort.reduced_motion = lavish;
    play.frames(5);
    EXPECT_EQ(play.frame().painted, 0);
    play.down(Button::Left);
    EXPECT_THAT(play.frame().painted, testing::AllOf(testing::Gt(0), testing::Le(640 * 360 / (lavish ? 1 : 2))));
}

TEST_P(Picture, OddWindowSizesDoNoHarm) {
    play.keys({key('P')});
    const Image before = now();
    for (const ivec2 size : {ivec2(0, 0), ivec2(1, 1), ivec2(800, 0), ivec2(3, 900), ivec2(640, 360)}) {
        play.window = size;
        play.frames(4);
    }
    EXPECT_EQ(differing(before, now(), 1), 0);
}

TEST_P(Picture, InGreyThePieceItsGhostAndTheStackAreDistinct) {
    play.settings().aids.close_framing = false;
    play.window = {1280, 720};
    play.keys({Button::Down, Button::Down});
    play.frames(4);
    play.frame(0.5);
    const float piece = grey(seen_at(scene::centre_of(play.low()) + vec3(0, 0, 0.5F)));
    for (int y = 0; y < 4; ++y) EXPECT_GT(piece, grey(seen_at({6.5F, static_cast<float>(y) + 0.5F, 7})) + 15) << y;
    // The ghost alone is dim within bright edges.
    const float ghost = grey(seen_at({3.25F, 0.6F, 6}));
    EXPECT_GT(piece, ghost + 40);
    const Image picture = now();
    const ivec2 edge = play.room_view().view().project({3.25F, 1, 6});
    float brightest = 0;
    for (int dy = -2; dy <= 2; ++dy) brightest = std::max(brightest, grey(picture.at(edge.x, edge.y + dy)));
    EXPECT_GT(brightest, ghost + 70);
}

TEST_P(Picture, EverySettingOfTheLookChangesIt) {
    const std::vector<std::function<void(settings::Settings&)>> changes{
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
        [](auto& s) { s.look.light.on = false; }};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Image before = now();
        changes[i](play.settings());
        EXPECT_GT(differing(before, now(), 6), 50) << i;
    }
}

TEST_P(Picture, ThePieceShowsThroughTheStack) {
    play.app->launch(loading(R"({"rules": {"width": 3, "depth": 3, "height": 6, "kill_x": false}, "queue": [[[0,0,0]]],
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

TEST_P(Picture, OddWidthsAreNotSheared) {
    const Image texture = gradient({501, 333});
    const Image decoded = render::decode_image("test", render::encode_png(texture), 512).value();
    EXPECT_EQ(decoded.pixels(), texture.pixels());

    play.window = {801, 533};
    play.frame();
    scene::Style style = play.services().presentation.style({});
    style.textures.background = std::make_shared<Image>(decoded);
    style.shows_sky = false;
    renderer.draw({.window = play.window,
                   .rooms = {scene::Scene().compose(play.game(), 0, play.room_view().view(), style, {})},
                   .detail = play.services().presentation.detail});
    const Image shot = render::decode_image("test", render::encode_png(renderer.picture()), 1000).value();
    for (int y = 0; y < 533; y += 19) EXPECT_NEAR(shot.at(60, y).r, 60.0 * 255 / 801, 2);
}

TEST_P(Picture, AThumbnailLeavesTheWindowAsItWas) {
    const Image before = now();
    const scene::DrawList room =
        scene::Scene().compose(play.game(), 0, play.room_view().view(), play.services().presentation.style({}), {});
    EXPECT_EQ(renderer.thumbnail(room).size(), play.window / 2);
    EXPECT_EQ(differing(before, afresh(), 1), 0);
}

TEST_F(Drawing, RoomsThatAreDrawnAgainOneAtATimeLeaveNoTrace) {
    play.settings().display.quality = render::Quality::Fast;
    play.app->go(app::route::OpenFile{ROOMFALL_SOURCE_DIR "/tests/samples/records/online.json"});
    const Image first = now();
    for (int look = 0; look < 6; ++look) {
        for (int frame = 0; frame < 10; ++frame) play.frame(0.1);
        const Image kept = now();
        EXPECT_GT(differing(kept, first, 1), 0);
        EXPECT_EQ(differing(kept, afresh(), 1), 0);
    }
}

TEST_P(Picture, EachKindOfScreenLooksAsItDoesInFast) {
    const render::Quality own = play.settings().display.quality;
    const auto compare = [&](const char* what) {
        play.frames(8);
        const Image drawn = now();
        play.settings().display.quality = render::Quality::Fast;
        // Only edges, shadows and the grain of the textures may differ.
        EXPECT_LT(differing(drawn, now(), 48), 640 * 360 / 100) << what;
        play.settings().display.quality = own;
    };
    play.down(key('V'));
    compare("seen through");
    play.up(key('V'));
    for (const char* preset : {"pit-soma", "mosaic-2d"}) {
        play.app->launch(playing(preset));
        play.keys({Button::Space, Button::Space});
        compare(preset);
    }
    play.app->go(app::route::OpenFile{ROOMFALL_SOURCE_DIR "/tests/samples/records/versus.json"});
    compare("two rooms");
}

TEST_F(Drawing, InFineATowerCastsASoftShadowAwayFromTheLight) {
    play.window = {960, 540};
    play.settings().look.cubes.textures = false;
    play.settings().aids = scene::scenery_aids;
    play.settings().look.light.position = {2, 1, 0};
    play.app->launch(loading(R"({"preset": "cross", "rules": {"fall_ticks": [100000]}, "queue": [[[0,0,0]]],
        "cubes": [[4,0,4],[4,1,4],[4,2,4],[4,3,4]]})"));
    play.frames(2);
    const Image fast = now();
    play.settings().display.quality = render::Quality::Fine;
    const Image fine = now();
    std::set<int> shades;
    for (int x = 0; x < 70; ++x) {
        for (int z = 0; z < 70; ++z) {
            if (x % 10 < 2 || x % 10 > 7 || z % 10 < 2 || z % 10 > 7) continue;  // The lines between the tiles.
            const ivec2 pixel = play.room_view().view().project(vec3(x, 0, z) / 10.F);
            const auto darker = static_cast<int>(grey(fast.at(pixel.x, pixel.y)) - grey(fine.at(pixel.x, pixel.y)));
            if (x > 55 && z > 50) {
                EXPECT_LE(std::abs(darker), 2) << x << ", " << z;
            }
            shades.insert(darker);
        }
    }
    EXPECT_GT(*shades.rbegin(), 12);
    EXPECT_GT(shades.size(), 8U);
}

TEST_F(Drawing, InFineAnOutlineIsBlendedWithWhatIsBehindIt) {
    play.settings().look.room.background = scene::white;
    play.settings().aids = scene::scenery_aids;
    // The pixels along the floor's near edge that are neither the dark floor nor the bright background.
    const auto blended = [&] {
        const Image picture = now();
        int count = 0;
        for (int step = 5; step < 65; ++step) {
            const ivec2 pixel =
                play.room_view().view().project({static_cast<float>(step) / 10, -scene::floor_thickness, 7});
            const float inside = grey(picture.at(pixel.x, pixel.y - 2));
            const float outside = grey(picture.at(pixel.x, pixel.y + 2));
            const float share = (grey(picture.at(pixel.x, pixel.y)) - inside) / (outside - inside);
            count += share > 0.3F && share < 0.8F ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(blended(), 0);
    play.settings().display.quality = render::Quality::Fine;
    EXPECT_GT(blended(), 15);
}

TEST_F(Drawing, AutomaticLowersOnlyTheRoomsResolutionAndRaisesItAgain) {
    play.window = {960, 720};
    play.keys({Button::Tab});
    const Image sharp = now();
    let_automatic_follow(0.05, 0.04);
    ASSERT_EQ(play.services().presentation.detail.resolution, 0.5F);
    const Image soft = now();
    EXPECT_GT(differing(sharp, soft, 16), 500);
    EXPECT_LT(differing(sharp, soft, 96), 960 * 720 / 100);
    for (int x = 620; x < 930; ++x) EXPECT_EQ(soft.at(x, 100), sharp.at(x, 100)) << "in the panel, at " << x;

    play.host.seconds_a_reading = 0.08;
    for (const Button button : {Button::Left, Button::Space, key('Q'), Button::Tab}) {
        play.tap(button);
        play.frames(11);
        const Image kept = now();
        EXPECT_EQ(differing(kept, afresh(), 1), 0) << input::name_of(button);
    }

    let_automatic_follow(0.02, 0.004);
    if (play.services().presentation.detail.resolution < 1) let_automatic_follow(0.02, 0.004);
    EXPECT_TRUE(play.services().presentation.detail == render::Detail{});
}

}  // namespace
}  // namespace roomfall::test
