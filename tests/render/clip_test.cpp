#include <glad/gl.h>
#include <gmock/gmock.h>

#include "platform/offscreen.hpp"
#include "play/library/positions.hpp"
#include "support/driver.hpp"
#include "support/gif_frames.hpp"
#include "support/pixels.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

// A second of a puzzle, in which its line is erased.
class SavingAClip : public testing::Test {
protected:
    void SetUp() override {
        play.window = {640, 360};
        play.host.seconds_a_reading = 0.1;  // A slice is one frame of the clip.
        play.app->go(app::route::Clip{must(formats::read_record({"puzzle", sample("records/puzzle.json")}))});
        play.settle();
        play.click("Clip end", 0.01F);
        play.click("Clip start later");
        ASSERT_TRUE(play.shows("For 1.0 s, to 0:01.5"));
    }
    void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

    std::vector<std::string> saved() {
        std::vector<std::string> files;
        for (const auto& file : must(play.storage.list(play::clips_folder))) {
            EXPECT_THAT(file, testing::EndsWith(".gif"));
            files.push_back(must(must(play.storage.read(play::clips_folder / file, 5'000'000))));
        }
        return files;
    }

    std::unique_ptr<platform::Offscreen> context = platform::Offscreen::open().value();
    render::Renderer renderer;
    Driver play{{}, &renderer};
};

TEST_F(SavingAClip, ItShowsProgressAndGivesTheSpanInMotion) {
    play.click("Save the clip");
    EXPECT_TRUE(play.shows("Drawing the clip: "));
    play.wait_until([&] { return play.shows("Saved as"); });
    const std::vector<std::string> files = saved();
    ASSERT_EQ(files.size(), 1);
    const Animation clip = watch_gif(files.front());
    EXPECT_EQ(clip.hundredths, 100);
    EXPECT_EQ(clip.frames.front().size(), scene::ivec2(480, 360));
    EXPECT_GT(differing(clip.frames.front(), clip.frames.back(), 40), 2000);
}

TEST_F(SavingAClip, TheWindowsPictureAndQualityAreLeftAlone) {
    const render::Detail detail = play.services().presentation.detail;
    play.click("Save the clip");
    const scene::Image before = renderer.picture();
    for (int frame = 0; frame < 12; ++frame) EXPECT_LT(play.frame(0.2).painted, 640 * 360 / 10);
    ASSERT_TRUE(play.shows("Drawing the clip: "));
    EXPECT_TRUE(play.services().presentation.detail == detail);
    EXPECT_LT(differing(renderer.picture(), before), 640 * 360 / 100);
}

TEST_F(SavingAClip, EscapeOrCancelStopsItAndNothingIsSaved) {
    play.click("Best moment");
    play.click("Save the clip");
    play.keys({Button::Escape});
    play.click("Save the clip");
    play.click("Cancel");
    EXPECT_FALSE(play.app->screen().working());
    EXPECT_TRUE(play.find("Save the clip"));
    EXPECT_THAT(saved(), testing::IsEmpty());
}

TEST_F(SavingAClip, ADoublePressThatASlowFrameHoldsUpDoesNotCancelIt) {
    play.click("Best moment");
    play.keys({Button::Down});
    play.tap(Button::Enter);
    play.frame(0.5);
    play.tap(Button::Enter);
    play.settle();
    EXPECT_TRUE(play.shows("Drawing the clip: "));
    play.frames(10);
    play.keys({Button::Enter});
    EXPECT_TRUE(play.find("Save the clip"));
}

TEST_F(SavingAClip, ItsFolderCanThenBeShown) {
    EXPECT_FALSE(play.find("Folder"));
    play.click("Save the clip");
    play.wait_until([&] { return !saved().empty(); });
    play.settle();
    play.click("Folder");
    EXPECT_EQ(play.host.folder_shown, play.storage.real_path(play::clips_folder));
}

TEST_F(SavingAClip, ItIsSeenFromWhereThePreviewsCameraStands) {
    const auto first_frame = [&] {
        for (const auto& file : must(play.storage.list(play::clips_folder)))
            must(play.storage.remove(play::clips_folder / file));
        play.click("Save the clip");
        play.wait_until([&] { return !saved().empty(); });
        play.settle();
        return watch_gif(saved().front()).frames.front();
    };
    const scene::Image usual = first_frame();
    play.drag({150, 180}, {80, 0});
    EXPECT_GT(differing(first_frame(), usual, 40), 5000);
}

}  // namespace
}  // namespace roomfall::test
