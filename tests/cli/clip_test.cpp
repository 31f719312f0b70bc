#include <gmock/gmock.h>

#include "shell.hpp"
#include "support/gif_frames.hpp"
#include "support/pixels.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

Ran clip(const Shell& shell, const std::string& record, const std::string& options) {
    return shell.run("roomfall clip '" + project_path("tests/samples/records/" + record) + ".json' " + options);
}

TEST(ClipCommand, WithNoSpanItDrawsTheBestMomentWithNoDisplay) {
    const Shell shell;
    const Ran ran = clip(shell, "puzzle", "--out a.gif");
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, testing::HasSubstr("ticks 0 to 225"));
    const Animation seen = watch_gif(contents_of(shell / "a.gif"));
    EXPECT_EQ(seen.frames.front().size().x, 480);
    EXPECT_NEAR(seen.hundredths, 375, 2);
    EXPECT_GT(differing(seen.frames.front(), seen.frames.back(), 40), 1000);
}

TEST(ClipCommand, ASpanLastsItsTicksAndStopsWithTheRecord) {
    const Shell shell;
    for (const auto& [record, span, hundredths] :
         {std::tuple("online", "--from 600 --to 624", 40), std::tuple("versus", "--to 1", 4),
          std::tuple("puzzle", "--from 75 --to 9000", 252)}) {
        const Ran ran = clip(shell, record, std::string(span) + " --out a.gif");
        ASSERT_EQ(ran.status, 0) << ran.err;
        EXPECT_EQ(watch_gif(contents_of(shell / "a.gif")).hundredths, hundredths) << record;
    }
}

TEST(ClipCommand, ABadSpanIsRefusedWithItsCauseAndNothingIsWritten) {
    const Shell shell;
    for (const auto& [span, cause] : {std::pair("--from 200 --to 100", "--to: must be after --from"),
                                      std::pair("--from 100 --to 100", "--to: must be after --from"),
                                      std::pair("--from 5000", "--from: the record ends at tick 4338"),
                                      std::pair("--from 0 --to 3601", "at most 3600 ticks"),
                                      std::pair("--from soon", "--from: must be a whole number"),
                                      std::pair("--to=-5", "--to: must be a whole number")}) {
        const Ran ran = clip(shell, "cross", std::string(span) + " --out a.gif");
        EXPECT_EQ(ran.status, 2) << span;
        EXPECT_THAT(ran.err, testing::HasSubstr(cause));
    }
    EXPECT_EQ(shell.run("echo '{}' | roomfall clip - --out a.gif").status, 2);
    EXPECT_FALSE(std::filesystem::exists(shell / "a.gif"));
    EXPECT_EQ(clip(shell, "cross", "--to 1 --out none/a.gif").status, 1);
}

}  // namespace
}  // namespace roomfall::test
