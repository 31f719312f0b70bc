#include "formats/limits.hpp"
#include "play/rules/table_name.hpp"
#include "play/scores/progress.hpp"
#include "play/scores/score_book.hpp"
#include "play/session/session.hpp"
#include "play/storage/memory_storage.hpp"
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
        Session session{Plan::game(starter, 1)};
        play_plainly(session, pieces_before);
        session.change_rules(planes);
        session.give_up();
        must(book.store(session.record(0)));
    }
    const std::vector<ScoreTable> tables = reopen();
    EXPECT_EQ(tables.at(0).name, table_of("base = 'starter'\nkill_plane = true"));
    EXPECT_EQ(tables.at(0).title, "Custom");
    EXPECT_EQ(tables.at(1).name, "mixed");
}

TEST_F(Scores, AnUnrankedGameIsKeptButInNoTable) {
    Session session{Plan::game(starter, 1)};
    session.mark_unranked();
    session.give_up();
    const std::string id = must(book.store(session.record(0)));
    EXPECT_EQ(book.rank_of(id), std::nullopt);
    EXPECT_EQ(must(book.load(id)), session.record(0));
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
          replaced(text, "\"version\": 1", "\"version\": 3")}) {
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
    must(storage.write(place("A.JSON"), write_record(finished_game(starter, 1))));
    must(storage.write(place("b.json.txt"), write_record(finished_game(starter, 2))));
    EXPECT_EQ(reopen().at(0).rows.size(), 3U);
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

TEST_F(Scores, CopiesOfAGameAreOneRowThatIsRenamedAndDeletedWhole) {
    Record game = finished_game(starter, 12);
    for (int copy = 0; copy < 10; ++copy) {
        game.summary.received = copy != 4;
        must(storage.write(place(std::to_string(copy) + ".json"), write_record(game)));
    }
    book.refresh();
    book.finish();
    ASSERT_THAT(book.tables().at(0).rows, ElementsAre(testing::Field(&ScoreRow::id, "4.json"))) << "the player's own";
    EXPECT_EQ(Progress(book.standings()).games, 1);
    must(book.rename_player("4.json", "Mai"));
    must(storage.remove(place("4.json")));
    EXPECT_EQ(reopen().at(0).rows.at(0).summary.player, "Mai");
    book.refresh();
    must(book.discard(book.tables().at(0).rows.at(0).id));
    EXPECT_THAT(must(storage.list(records_folder)), IsEmpty());
    EXPECT_THAT(book.tables(), IsEmpty());
}

TEST_F(Scores, FalseTotalsCountForNothingWhereverTheyRank) {
    for (int game = 0; game < table_rows; ++game) must(book.store(finished_game(starter, 12, 1, game)));
    Record forged = finished_game(starter, 0);
    forged.summary.result.tally.placed = 5'000'000;
    for (const bool ranked : {true, false}) {
        forged.summary.ranked = ranked;
        must(book.store(forged));
    }
    book.finish();
    EXPECT_EQ(Progress(book.standings()).tally.placed, 12 * table_rows);
}

class ManyScores : public Scores {
protected:
    ManyScores() {
        for (int game = 0; game < 150; ++game) must(book.store(finished_game(starter, 0, game)));
        for (const char* name : {"daily", "puzzle", "versus", "sprint", "practice"})
            must(storage.write(place(name + std::string(".json")), sample("records/" + std::string(name) + ".json")));
        best = must(book.store(finished_game(starter, 12)));
    }

    // The slices that a new run needs, and every game's summary then.
    std::pair<int, std::vector<formats::Summary>> visit() {
        ScoreBook fresh(storage);
        fresh.refresh();
        int slices = 0;
        for (; fresh.busy(); ++slices) fresh.work();
        std::vector<formats::Summary> summaries;
        for (const auto& [id, game] : fresh.standings().games()) summaries.push_back(game.summary);
        return {slices, summaries};
    }

    std::string best;
};

TEST_F(ManyScores, TheBestRowsAreCheckedFirst) {
    ScoreBook fresh(storage);
    fresh.refresh();
    while (!fresh.ready()) fresh.work();
    EXPECT_EQ(fresh.rank_of(best), 1);
    EXPECT_LT(fresh.progress(), 0.2F);
}

TEST_F(ManyScores, TheCacheSavesTheChecksAndCanBeLostOrDamaged) {
    const auto [first_slices, summaries] = visit();
    const auto [later_slices, cached] = visit();
    EXPECT_EQ(cached, summaries);
    EXPECT_LT(later_slices * 10, first_slices);

    const std::string cache = must(must(storage.read(score_cache_file, 1 << 20)));
    for (const std::string& bad : {std::string(), cache.substr(0, 25), cache.substr(0, cache.size() - 1),
                                   replaced(cache, "starter", "startle")}) {
        must(storage.write(score_cache_file, bad));
        EXPECT_EQ(visit(), std::pair(first_slices, summaries));
    }
    must(storage.write(place(best), replaced(text_of(best), "\"placed\": 12", "\"placed\": 13")));
    EXPECT_NE(reopen().at(0).rows.at(0).id, best) << "a file that has changed is checked again";
}

}  // namespace
}  // namespace roomfall::play
