#include "formats/limits.hpp"
#include "play/memory_storage.hpp"
#include "play/score_book.hpp"
#include "play/table_name.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string table_of(std::string toml) { return table_name(must(rules_from(std::move(toml))).rules); }

TEST(TableNames, FollowOnlyWhatCanChangeAScore) {
    for (const std::string_view name : formats::preset_names) EXPECT_EQ(table_name(preset(name).rules), name);
    EXPECT_EQ(table_of("speed = 7\npoints = [1]\nspeed_steps = [5]\nlook.tiles = 'gem'"), "room");
    Rules renamed = preset("cross").rules;
    renamed.pieces.name = renamed.pieces.pieces[0].name = "other";
    EXPECT_EQ(table_name(renamed), "cross");

    std::set<std::string> names{"room"};
    for (const char* key : {"width = 9",
                            "depth = 9",
                            "height = 9",
                            "headroom = 1",
                            "kill_x = false",
                            "kill_z = true",
                            "kill_plane = true",
                            "erase_order = 'together'",
                            "fade_ticks = 1",
                            "top_out = 'blocked'",
                            "pieces = 'soma'",
                            "randomizer = 'uniform'",
                            "fall_ticks = [9]",
                            "speed_up = 'cubes'",
                            "speed_up = 'cubes'\nspeed_steps = [5]",
                            "scoring = 'table'",
                            "scoring = 'table'\npoints = [1]",
                            "kicks = false",
                            "lock_delay = 1",
                            "hold = false",
                            "preview = 1"}) {
        EXPECT_TRUE(names.insert(table_of(key)).second) << key;
    }
}

TEST(TableNames, NeverChange) { EXPECT_EQ(table_of("width = 9"), "9x10x20-d12ae9dc"); }

class Scores : public testing::Test {
protected:
    static Place place(const std::string& id) { return {Area::Data, "records/" + id}; }

    // As after a restart.
    std::vector<ScoreTable> reopen() {
        ScoreBook fresh(storage);
        fresh.refresh();
        fresh.finish();
        notices = fresh.take_notices();
        return fresh.tables();
    }

    std::string text_of(const std::string& id) { return must(must(storage.read(place(id), formats::max_json_bytes))); }

    MemoryStorage storage;
    ScoreBook book{storage};
    std::vector<std::string> notices;
    const formats::RulesFile starter = preset("starter");
};

TEST_F(Scores, TwoSetsOfRulesKeepTwoWholeTablesAcrossARestart) {
    const Record custom = finished_game(must(rules_from("base = 'starter'\nwidth = 4")), 10);
    must(book.store(custom));
    must(book.store(finished_game(starter, 0)));
    const std::vector<ScoreTable> tables = reopen();
    ASSERT_EQ(tables.size(), 2U);
    EXPECT_EQ(tables[0].title, "Starter");
    EXPECT_EQ(tables[0].rows.at(0).score(), 0);
    EXPECT_EQ(tables[1].title, "mine");
    EXPECT_EQ(tables[1].description, "4x5x12, X-lines and Z-lines, flat, chain scoring");
    EXPECT_EQ(tables[1].rows.at(0).summary, custom.summary);
    EXPECT_EQ(tables[1].rows.at(0).verdict, Verdict::Sound);
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Scores, ATableHasTheTenBestAndTheEarlierOfEqualScoresFirst) {
    std::vector<std::pair<Score, formats::Date>> expected;
    for (int game = 0; game < 13; ++game) {
        const Record record = finished_game(starter, game, 1, 1000 - game);
        expected.emplace_back(-record.summary.result.tally.score, record.summary.date);
        std::sort(expected.begin(), expected.end());
        EXPECT_EQ(book.rank_of(must(book.store(record))), 1);
    }
    EXPECT_EQ(book.rank_of(must(book.store(finished_game(starter, 0, 1, 2000)))), 14);
    ASSERT_LT(expected.front().first, 0);
    expected.resize(table_rows);
    std::vector<std::pair<Score, formats::Date>> shown;
    const std::vector<ScoreTable> tables = reopen();
    for (const ScoreRow& row : tables.at(0).rows) shown.emplace_back(-row.score(), row.summary.date);
    EXPECT_EQ(shown, expected);
}

TEST_F(Scores, AGameGoesToTheTableOfTheRulesAtItsFirstLockOrToMixed) {
    LiveRules planes = starter.rules.live;
    planes.kill.plane = true;
    for (const int pieces_before : {0, 1}) {
        Match match(starter, 1);
        play_plainly(match, pieces_before);
        match.change_rules(planes);
        match.give_up();
        must(book.store(match.record(0)));
    }
    const std::vector<ScoreTable> tables = reopen();
    EXPECT_EQ(tables.at(0).name, table_of("base = 'starter'\nkill_plane = true"));
    EXPECT_EQ(tables.at(0).title, "Custom");
    EXPECT_EQ(tables.at(1).name, "mixed");
}

TEST_F(Scores, AnUnrankedGameIsKeptButInNoTable) {
    Match match(starter, 1);
    match.mark_unranked();
    match.give_up();
    const std::string id = must(book.store(match.record(0)));
    EXPECT_EQ(book.rank_of(id), std::nullopt);
    EXPECT_EQ(must(book.load(id)), match.record(0));
    EXPECT_THAT(reopen(), IsEmpty());
}

TEST_F(Scores, NamesSurviveAsTypedInOneRow) {
    const std::string id = must(book.store(finished_game(starter, 1)));
    for (const char* name : {"Đặng Thị Hương", "浏览", "100%s ##x", "\",\\ \"rules\": {}"}) {
        must(book.rename_player(id, name));
        EXPECT_EQ(book.tables().at(0).rows.at(0).summary.player, name);
        EXPECT_EQ(reopen().at(0).rows.at(0).summary.player, name);
    }
    must(book.rename_player(id, "\x1b" + repeated("浏", 99)));
    EXPECT_EQ(reopen().at(0).rows.at(0).summary.player, repeated("浏", formats::max_player_name));
    EXPECT_EQ(reopen().at(0).rows.size(), 1U);
}

TEST_F(Scores, ADamagedFileCostsOneRowAndIsKeptAndTold) {
    const std::string good = must(book.store(finished_game(starter, 1)));
    const std::string id = must(book.store(finished_game(starter, 12)));
    const std::string text = text_of(id);
    for (const std::string& bad :
         {std::string(), text.substr(0, 100), text.substr(0, text.size() - 9), std::string(text.size(), '\0'),
          replaced(text, "\"version\": 1", "\"version\": 2")}) {
        must(storage.write(place(id), bad));
        EXPECT_THAT(reopen().at(0).rows, ElementsAre(testing::Field(&ScoreRow::id, good)));
        EXPECT_THAT(notices, ElementsAre(HasSubstr(id)));
        EXPECT_FALSE(book.rename_player(id, "A"));
        EXPECT_EQ(text_of(id), bad);
    }
}

TEST_F(Scores, AMismatchIsMarkedAndTheNextGameMovesUp) {
    for (int game = 0; game < table_rows; ++game) must(book.store(finished_game(starter, 0, game)));
    Record forged = finished_game(starter, 0);
    forged.summary.result.tally.score = 1000;
    const std::string id = must(book.store(forged));
    const ScoreTable table = reopen().at(0);
    EXPECT_THAT(table.rows, testing::AllOf(testing::SizeIs(table_rows),
                                           testing::Each(testing::Field(&ScoreRow::verdict, Verdict::Sound))));
    EXPECT_THAT(table.mismatched, ElementsAre(testing::Field(&ScoreRow::id, id)));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("is not ranked: it claims a score of 1000")));
    book.finish();
    EXPECT_EQ(book.rank_of(id), std::nullopt);
}

TEST_F(Scores, ARecordCountsWhateverItsNameOrLayout) {
    const std::string text = sample("records/starter.json");
    must(storage.write(place("from a friend.json"), "\ufeff" + replaced(text, "\n \"rules\"", "\r\n\t\"rules\"")));
    must(storage.write(place("room_0_wrong.json"), text));
    EXPECT_EQ(reopen().at(0).rows.size(), 2U);
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Scores, AFailedSaveIsAnErrorAndEarlierGamesAreWhole) {
    const std::string id = must(book.store(finished_game(starter, 1)));
    storage.fail_writes(true);
    EXPECT_THAT(error_of(book.store(finished_game(starter, 2))), HasSubstr("cannot be written"));
    EXPECT_FALSE(book.rename_player(id, "A"));
    EXPECT_EQ(book.tables().at(0).rows.at(0).summary.player, "");
    EXPECT_EQ(reopen().at(0).rows.size(), 1U);
    storage.fail_reads(true);
    EXPECT_THAT(reopen(), IsEmpty());
    EXPECT_THAT(notices, ElementsAre(HasSubstr("cannot be read")));
}

TEST_F(Scores, TwoRunningCopiesSeeEachOthersGames) {
    ScoreBook other(storage);
    const std::string id = must(other.store(finished_game(starter, 0, 1)));
    must(book.store(finished_game(starter, 0, 2)));  // The same score in the same second.
    book.refresh();
    book.finish();
    EXPECT_EQ(book.tables().at(0).rows.size(), 2U);
    must(storage.remove(place(id)));
    book.refresh();
    EXPECT_EQ(book.tables().at(0).rows.size(), 1U);
}

TEST_F(Scores, TheBestRowsAreReadInTheFirstSliceAndCheckedInLaterOnes) {
    for (int game = 0; game < 200; ++game) must(book.store(finished_game(starter, 0, game)));
    const std::string best = must(book.store(finished_game(starter, 12)));
    ScoreBook fresh(storage);
    fresh.refresh();
    EXPECT_FALSE(fresh.ready());
    fresh.work();
    EXPECT_TRUE(fresh.ready());
    EXPECT_EQ(fresh.rank_of(best), 1);
    EXPECT_EQ(fresh.tables().at(0).rows.back().verdict, Verdict::Unchecked);
    fresh.finish();
    fresh.refresh();
    EXPECT_FALSE(fresh.busy());  // The verdicts are remembered.
}

}  // namespace
}  // namespace roomfall::play
