// Stages and medals, without a screen.
#include <gmock/gmock.h>

#include "play/rules/identity.hpp"
#include "play/rules/table_name.hpp"
#include "play/scores/progress.hpp"
#include "play/scores/score_book.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/bot_hands.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;

const formats::RulesFile& stage_at(std::size_t place) { return formats::journey()[place].file; }

class JourneyTest : public testing::Test {
protected:
    // `wait` is the ticks before each piece.
    Session won(std::size_t place, int wait, bool hinted = false) {
        Session session(Plan::game(stage_at(place), 1));
        if (hinted) session.mark_unranked();
        play_to_the_end(session, wait);
        must(book.store(session.record(++date)));
        return session;
    }

    Progress progress() {
        ScoreBook fresh(storage);
        fresh.refresh();
        fresh.finish();
        return Progress(fresh.standings());
    }

    MemoryStorage storage;
    ScoreBook book{storage};
    formats::Date date = 1'800'000'000;
};

TEST_F(JourneyTest, MedalsFollowFromTheRecordsAndTheBestStands) {
    won(0, 400);
    EXPECT_EQ(progress().stage(0).medal, Medal::Bronze);
    won(0, 10);
    won(0, 400);
    EXPECT_EQ(progress().stage(0).medal, Medal::Gold);
    EXPECT_EQ(progress().next_stage(), 1U);

    won(3, 10, true);
    EXPECT_EQ(progress().stage(3).medal, Medal::Bronze) << "with a hint";
    EXPECT_FALSE(progress().stage(3).best);
    EXPECT_EQ(progress().next_stage(), 4U) << "after a skip, it goes on from there";
    EXPECT_EQ(progress().stages_with(Medal::Bronze), 2);
}

TEST_F(JourneyTest, AStageIsSavedContinuedRestartedAndRacedAsThatStage) {
    Session session(Plan::game(stage_at(1), 1));
    session.count_key();
    session.apply(Command::Drop);
    const Session resumed(Plan::resume(must(formats::read_record({"", write_record(session.saved_record(date))}))));
    EXPECT_EQ(resumed.keys(), 1);
    const Plan again = resumed.plan().again(resumed.plan().rules_file(), 2);
    EXPECT_EQ(again.setup, stage_at(1).setup(2));
    for (const Plan& plan : {resumed.plan(), again, Plan::race(won(1, 10).record(date))}) {
        EXPECT_TRUE(plan.mode == Mode::Stage && plan.ranked);
        EXPECT_EQ(place_in_journey(plan.occasion), 1U);
        EXPECT_EQ(plan.marks, stage_at(1).marks);
    }
}

TEST_F(JourneyTest, ARecordCannotClaimAnotherStage) {
    Record record = won(0, 10).record(date);
    record.summary.occasion = Plan::game(stage_at(29), 1).occasion;
    must(storage.write(records_folder / "false.json", write_record(record)));
    EXPECT_EQ(progress().stage(29).medal, Medal::None);
}

TEST_F(JourneyTest, SplitsAreAtEachQuarterAndTheLastIsTheWin) {
    const Session session = won(0, 10);
    const std::vector<Tick>& splits = session.splits().ticks();
    ASSERT_EQ(splits.size(), 4U);
    EXPECT_TRUE(std::adjacent_find(splits.begin(), splits.end(), std::greater_equal()) == splits.end());
    EXPECT_EQ(splits.back(), session.game().ticks());
}

// A stage whose rules changed would lose its players' medals.
TEST(Stages, KeepTheirIdsWhateverTheirMarks) {
    std::string ids;
    for (formats::JourneyStage stage : formats::journey()) {
        stage.file.marks.reset();
        ids += stage_id(stage.file);
    }
    EXPECT_EQ(digest(ids), "535becf5");
}

TEST(Stages, VersionOneOpensAndIsWrittenBack) {
    const formats::RulesFile stage = must(rules_from(sample("stage.toml")));
    EXPECT_EQ(stage.marks, (Marks{.silver = 60, .gold = 20}));
    EXPECT_EQ(stage.setup(1).seed, 7U);
    EXPECT_EQ(stage.demo, (std::vector{Command::HalfTurnY, Command::Drop, Command::Freeze}));
    EXPECT_EQ(must(rules_from(write_rules_file(stage))), stage);
    const Plan plan = Plan::game(stage, 1);
    EXPECT_EQ(plan.again(plan.rules_file(), 2).setup, plan.setup);
    EXPECT_THAT(error_of(rules_from(replaced(sample("stage.toml"), "gold = 20", "gold = 90"))),
                testing::HasSubstr("cannot be more than silver"));
}

TEST(Medals, EveryRaceInAPresetAndEveryDailyGameHasMarks) {
    for (const std::string_view name : formats::preset_names) {
        EXPECT_FALSE(Plan::game(preset(name), 1).marks);
        for (const Mode race : races) {
            const formats::RulesFile file{.rules = must(with_mode(preset(name).rules, race))};
            EXPECT_EQ(file.rules.finish_cubes, 0);
            EXPECT_TRUE(Plan::game(file, 1).marks) << table_name(file.rules);
        }
    }
    for (int day = 0; day < 21; ++day) EXPECT_TRUE(Plan::daily(Day(std::chrono::days(day))).marks);
}

TEST(Medals, AMarkThatIsJustMetCountsAndOtherRulesHaveNone) {
    formats::RulesFile sprint = preset("cross");
    sprint.rules = must(with_mode(sprint.rules, Mode::Sprint));
    EXPECT_EQ(medal_for({20, 10}, sprint.rules, 600, 0), Medal::Gold);
    EXPECT_EQ(medal_for({20, 10}, sprint.rules, 601, 0), Medal::Silver);
    EXPECT_EQ(medal_for({10, 20}, Rules{}, 0, 9), Medal::Bronze);

    Session session(Plan::game(sprint, 1));
    EXPECT_TRUE(session.marks());
    session.change_rules({.kill = {.x = true}});
    EXPECT_FALSE(session.marks());
}

}  // namespace
}  // namespace roomfall::play
