#include "play/round/highlight.hpp"

#include <gtest/gtest.h>

#include "support/positions.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

constexpr Tick a_second = ticks_per_second;

play::Span best_moment(const formats::Record& record) {
    play::HighlightFinder finder(record);
    while (!finder.done()) finder.work();
    return finder.best();
}

// Single cubes, which never fall by themselves, are dropped at those seconds on the middle of a room three wide.
formats::Record drops_on(Cells cubes, std::initializer_list<int> seconds, int last_second) {
    formats::Record record{.setup = setup_of({3, 3, 6, 0}, cube(), std::move(cubes))};
    record.setup.rules.live = {.kill = {.x = true, .z = true}, .erase_order = EraseOrder::Together};
    record.setup.rules.fall_ticks.assign(record.setup.rules.fall_ticks.size(), 100'000);
    for (const int second : seconds) record.steps.push_back({second * a_second, Command::Drop});
    record.summary.result.ticks = last_second * a_second;
    return record;
}

TEST(Highlight, ItIsTheBiggestFeatWithItsRunUpAndAftermath) {
    const formats::Record record = drops_on(drawn({"... #.# ...", ".#. #.# .#.", "... ... ..."}), {20, 40, 60}, 90);
    const play::Span span = best_moment(record);
    EXPECT_EQ(span.from, 33 * a_second);
    EXPECT_EQ(span.to, 40 * a_second + record.setup.rules.fade_ticks + play::aftermath);
}

TEST(Highlight, WithNoErasureItIsTheLastThingThatHappened) {
    EXPECT_EQ(best_moment(drops_on({}, {5, 30}, 90)), (play::Span{23 * a_second, 30 * a_second + play::aftermath}));
    EXPECT_EQ(best_moment(drops_on({}, {}, 0)), (play::Span{0, play::aftermath}));
}

TEST(Highlight, EverySampleHasOneThatHoldsAnErasureIfItHasAny) {
    for (const auto& file : std::filesystem::directory_iterator(project_path("tests/samples/records"))) {
        SCOPED_TRACE(file.path().filename().string());
        const formats::Record record = must(formats::read_record({"sample", contents_of(file.path())}));
        const play::Span span = best_moment(record);
        EXPECT_EQ(play::moved_into(play::whole_of(record), span), span);
        EXPECT_GE(span.length(), play::aftermath);
        EXPECT_LE(span.length(), play::usual_clip);
        play::Playhead playhead(record);
        while (playhead.ticks() < span.from) playhead.advance();
        bool erases = false;
        while (playhead.ticks() < span.to && !playhead.finished()) {
            for (const Event& event : playhead.advance())
                erases = erases || std::holds_alternative<event::Erased>(event);
        }
        EXPECT_EQ(erases, record.summary.result.tally.erased.total() > 0);
    }
}

TEST(Highlight, ALongRecordIsSearchedInSlices) {
    const formats::Record record = drops_on({}, {}, 1500);
    play::HighlightFinder finder(record);
    finder.work();
    EXPECT_FALSE(finder.done());
    EXPECT_GT(finder.progress(), 0);
}

}  // namespace
}  // namespace roomfall::test
