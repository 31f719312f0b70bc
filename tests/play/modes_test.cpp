// The modes without a screen: their rules, records, tables and progress.
#include "bot/player.hpp"
#include "core/referee.hpp"
#include "formats/puzzles.hpp"
#include "play/library/positions.hpp"
#include "play/round/ghost.hpp"
#include "play/round/versus_match.hpp"
#include "play/rules/table_name.hpp"
#include "play/scores/progress.hpp"
#include "play/scores/score_book.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/bot_hands.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using formats::Ending;
using testing::HasSubstr;
namespace as = formats::occasion;

constexpr formats::Date noon = 1'798'200'000;  // 2026-12-25.
constexpr formats::Date a_day = 86'400;

formats::RulesFile in_mode(std::string_view name, Mode mode) {
    formats::RulesFile file = preset(name);
    file.rules = must(with_mode(file.rules, mode));
    return file;
}

Record bot_game(Session session, int wait = 10, formats::Date date = noon) {
    play_to_the_end(session, wait);
    return session.record(date);
}

Record daily_game(formats::Date of, formats::Date played) {
    const Day day = formats::day_of(of);
    return bot_game(Session(Plan::daily(day), played), 60, played);
}

std::string verdict_on(const Record& record) {
    const formats::Result<Record> read = formats::read_record({"r.json", write_record(record)});
    if (!read) return read.error().message;
    EXPECT_EQ(*read, record);
    Playhead playhead(*read);
    playhead.play_to_end();
    return playhead.mismatch().value_or("sound");
}

// The tables as a later start of the game would find them.
Standings standings_of(const std::vector<Record>& records) {
    MemoryStorage storage;
    for (const Record& record : records) must(ScoreBook(storage).store(record));
    ScoreBook book(storage);
    book.refresh();
    book.finish();
    return book.standings();
}

// The bot's level 4 in the person's place, against its level 1.
Session round_of_versus(std::uint64_t seed) {
    Session session(Plan::versus(in_mode("starter", Mode::Versus), seed, {.level = 1}));
    bot::Player player(4);
    while (!session.ended()) {
        for (const Command command : player.commands(session.game())) session.apply(command);
        session.tick();
    }
    return session;
}

TEST(Races, EachIsOfferedInEveryPresetUnderATableOfItsOwn) {
    for (const std::string_view name : formats::preset_names) {
        for (const Mode mode : races) {
            const Rules rules = in_mode(name, mode).rules;
            EXPECT_FALSE(find_problem(rules));
            EXPECT_EQ(mode_of(rules), mode);
            EXPECT_EQ(table_name(rules), std::string(formats::name_of(mode)) + "-" + std::string(name));
        }
    }
    EXPECT_FALSE(with_mode(must(rules_from("kill_x = false")).rules, Mode::Sprint));
    EXPECT_FALSE(with_mode(must(rules_from("height = 4")).rules, Mode::Dig));
}

TEST(Races, CanBeWonInEveryKindOfRoom) {
    for (const char* name : {"starter", "pit-flat", "standard-2d"}) {
        for (const Mode mode : races) {
            SCOPED_TRACE(std::string(name) + " " + std::string(formats::name_of(mode)));
            const Record record = bot_game(Session(Plan::game(in_mode(name, mode), 2)), mode == Mode::Blitz ? 200 : 5);
            EXPECT_EQ(record.summary.result.ending, Ending::Won);
            EXPECT_EQ(verdict_on(record), "sound");
        }
    }
}

TEST(Races, APlayersOwnGoalIsARuleKey) {
    const Rules rules = must(rules_from("base = 'cross'\ngoal = 'units'\ngoal_count = 20")).rules;
    EXPECT_EQ(table_name(rules), "sprint-cross");
    EXPECT_THAT(error_of(rules_from("goal = 'unit'")), HasSubstr("did you mean \"units\""));
    EXPECT_THAT(error_of(rules_from("holed_layers = 17")), HasSubstr("holed_layers: must be from 0 to 16"));
    EXPECT_THAT(error_of(rules_from("goal = 'fill'\ngoal_count = 21")), HasSubstr("goal_count: must be from 1 to 20"));
}

TEST(Races, TheQuickestIsFirstAndOneThatIsGivenUpHasNoRank) {
    Session quitter{Plan::game(in_mode("starter", Mode::Sprint), 1)};
    quitter.give_up();
    std::vector<Record> records{quitter.record(noon)};
    for (int wait = 13; wait > 0; --wait)
        records.push_back(bot_game(Session(Plan::game(in_mode("pit-soma", Mode::Sprint), 1)), wait * 7 % 13));
    const Standings standings = standings_of(records);
    const std::vector<ScoreTable> tables = standings.tables();
    ASSERT_EQ(tables.size(), 1U);
    EXPECT_EQ(tables[0].title, "Soma Pit");
    ASSERT_EQ(tables[0].rows.size(), 10U);
    EXPECT_TRUE(std::is_sorted(tables[0].rows.begin(), tables[0].rows.end(),
                               [](auto& a, auto& b) { return a.ticks() < b.ticks(); }));
    std::vector<std::string> names;
    for (const auto& [id, game] : standings.games()) {
        if (!game.table.empty()) names.push_back(id);
    }
    EXPECT_EQ(by_likely_rank(names).front().file, tables[0].rows.front().id);
    EXPECT_EQ(Progress(standings).games, 14);
}

TEST(Ghosts, TheLeadIsTheTimeBetweenTheTwo) {
    const Record ghost_record = bot_game(Session(Plan::game(in_mode("starter", Mode::Sprint), 3)), 20);
    for (const int wait : {10, 20, 30}) {
        Record own = bot_game(Session(Plan::race(ghost_record)), wait);
        Ghost ghost(ghost_record);
        Replay live(own);
        while (!live.finished()) {
            live.tick();
            ghost.follow(live.game());
            const Lead lead = ghost.lead(live.game());
            if (live.game().progress().done < 3) continue;
            ASSERT_EQ(lead.amount > 0, wait < 20);
            ASSERT_EQ(lead.amount<0, wait> 20);
        }
        EXPECT_EQ(ghost.lead(live.game()), (Lead{true, ghost_record.summary.result.ticks - own.summary.result.ticks}));
    }
}

TEST(Ghosts, WithNoGoalTheLeadIsInPoints) {
    const Record record = must(formats::read_record({"r.json", sample("records/cross.json")}));
    Ghost ghost(record);
    Session idle = Session(Plan::race(record));
    while (ghost.game().tally().score == 0) {
        ASSERT_FALSE(idle.ended());
        idle.tick();
        ghost.follow(idle.game());
    }
    EXPECT_EQ(ghost.lead(idle.game()), (Lead{false, -ghost.game().tally().score}));
    EXPECT_FALSE(can_race(must(formats::read_record({"r.json", sample("records/mixed.json")}))));
}

TEST(Daily, EachDayHasItsOwnGameForEver) {
    const Day day = formats::day_of(noon);
    EXPECT_EQ(table_name(daily_rules(day).rules), "blitz-cross");
    EXPECT_EQ(daily_seed(day), 100337630U);
    EXPECT_EQ(formats::day_of(formats::start_of(day) + a_day - 1), day);
    std::set<std::string> games;
    for (int ahead = 0; ahead < 21; ++ahead)
        games.insert(table_name(daily_rules(day + std::chrono::days(ahead)).rules));
    EXPECT_EQ(games.size(), 21U);
}

TEST(Daily, AStreakCountsTheDaysThatWerePlayedOnTheDay) {
    const auto days_ago = [](int days) { return noon - days * a_day; };
    const Progress progress(standings_of({daily_game(days_ago(1), days_ago(1)), daily_game(days_ago(2), days_ago(2)),
                                          daily_game(days_ago(3), noon), daily_game(days_ago(5), days_ago(5))}));
    const Day today = formats::day_of(noon);
    EXPECT_EQ(progress.streak(today), 2);
    EXPECT_EQ(progress.streak(today + std::chrono::days(1)), 0);
    EXPECT_EQ(progress.longest_streak(), 2);
    EXPECT_TRUE(progress.dailies.at(formats::day_of(days_ago(3))).best);
}

TEST(Daily, AnotherGameCannotPassForIt) {
    Record record = bot_game(Session(Plan::game(in_mode("starter", Mode::Sprint), 1)));
    record.summary.occasion = as::Daily{formats::day_of(noon)};
    EXPECT_EQ(verdict_on(record), "it is not the daily game of 2026-12-25");
    record.summary.occasion = as::Puzzle{"0123abcd"};
    EXPECT_EQ(verdict_on(record), "it is not the puzzle that it claims to be");
    record.summary.occasion = as::Puzzle{"../../xy"};
    EXPECT_THAT(verdict_on(record), HasSubstr("puzzle: must be eight hex digits"));
    EXPECT_TRUE(Progress(standings_of({record})).puzzles.empty());
}

TEST(Undo, AcrossErasuresHoldsAndALossBringsEachPositionBackExactly) {
    Session session = Session(Plan::practice(preset("starter"), 5));
    std::vector<Game> positions{session.game()};
    bot::Search search;
    while (!session.ended()) {
        const std::int64_t placed = session.game().tally().placed;
        if (placed % 3 == 1 && !session.apply(Command::Hold).empty()) positions.push_back(session.game());
        if (session.ended()) break;
        search.start(session.game());
        search.think(bot::unlimited);
        const bool trying = placed < 15 && !search.plan().hold;
        for (const Command command : trying ? search.plan().commands : bot::Commands{Command::Drop})
            session.apply(command);
        while (session.status() == Status::Erasing) session.tick();
        positions.push_back(session.game());
    }
    ASSERT_GT(session.game().tally().score, 0);
    const Record whole = session.record(noon);
    for (auto position = positions.rbegin() + 1; position != positions.rend(); ++position) {
        ASSERT_TRUE(session.undo());
        ASSERT_EQ(session.game(), *position);
        ASSERT_EQ(verdict_on(session.record(noon)), "sound");
    }
    EXPECT_FALSE(session.undo());
    while (session.redo()) {
    }
    EXPECT_EQ(session.record(noon), whole);
}

TEST(Undo, InAFadeTakesBackThatPieceAndANewMoveEndsRedo) {
    Session session = Session(Plan::practice(preset("starter"), 1));
    for (int x = 0; x < 5; ++x) session.edit(edit::Cube{{x, 0, 0}});
    const Game before = session.game();
    session.apply(Command::Drop);
    ASSERT_EQ(session.status(), Status::Erasing);
    session.undo();
    EXPECT_EQ(session.game(), before);
    session.undo();
    EXPECT_TRUE(session.round()[0].can_redo());
    session.edit(edit::Deal{2, 0});
    session.edit(edit::Gravity{true});
    session.edit(edit::ClearRoom{});
    EXPECT_FALSE(session.round()[0].can_redo());
    Record record = session.record(noon);
    EXPECT_EQ(verdict_on(record), "sound");
    record.summary.ranked = true;
    EXPECT_THAT(verdict_on(record), HasSubstr("a game with edits cannot be ranked"));
}

TEST(Positions, AScriptGivesTheSameRoomAndPieces) {
    for (const std::string_view name : formats::preset_names) {
        Session session = Session(Plan::practice(preset(name), 7));
        for (const Command command : {Command::Drop, Command::Hold, Command::Drop}) session.apply(command);
        const Game game = run_script(
            must(formats::read_script({"s.json", write_script(script_of(session.game(), preset(name), 8))})));
        EXPECT_EQ(game.grid(), session.game().grid());
        EXPECT_EQ(game.piece_cells(), session.game().piece_cells());
        EXPECT_EQ(game.held(), session.game().held());
        EXPECT_EQ(game.dealer().upcoming(7), session.game().dealer().upcoming(7));
    }
}

TEST(Positions, ABrokenPuzzleFileIsNamedAndTheOthersAreListed) {
    MemoryStorage storage;
    must(storage.write(puzzles_folder / "a.json", "{"));
    must(storage.write(puzzles_folder / "b.json", "{}"));
    must(storage.write(puzzles_folder / "Mine.JSON", R"({"rules": {"goal": "empty"}, "queue": ["I"]})"));
    const PuzzleShelf shelf = list_puzzles(storage);
    EXPECT_EQ(shelf.puzzles.size(), shelf.built_in + 1);
    EXPECT_EQ(shelf.puzzles.back().look.title, "Mine");
    ASSERT_EQ(shelf.broken.size(), 2U);
    EXPECT_THAT(shelf.broken[1].message, HasSubstr("b.json: is not a puzzle"));
}

TEST(Puzzles, NoTwoShareAnId) {
    std::set<std::string> ids;
    for (const formats::Puzzle& puzzle : formats::built_in_puzzles()) ids.insert(puzzle_id(puzzle.script.setup));
    EXPECT_EQ(ids.size(), formats::built_in_puzzles().size());
}

TEST(Versus, ARoundReplaysFromEitherSideAndCanBeSought) {
    const Session session = round_of_versus(1);
    EXPECT_GT(session.game(1).feats().rubble_left, 0);
    for (const int side : {0, 1}) {
        const Record record = session.record(noon, side);
        EXPECT_EQ(verdict_on(record), "sound");
        Replay replay(record);
        for (const Tick tick : {replay.length(), Tick{100}, replay.length()}) replay.seek(tick);
        EXPECT_EQ(replay.game(), session.game(side));
        EXPECT_EQ(*replay.playhead().rival(), session.game(1 - side));
    }
    const Progress progress(standings_of({session.record(noon, 0), session.record(noon, 1)}));
    EXPECT_EQ(progress.tables.at(0).name, "versus-bot1-starter");
    EXPECT_EQ(progress.tables.at(0).rows.size(), 1U);
    EXPECT_EQ(std::pair(progress.rounds.at(1).won, progress.rounds.at(1).lost), std::pair(1, 1));
}

TEST(Versus, EachLevelBeatsTheOneBelowItFromEitherSide) {
    const Rules rules = in_mode("cross", Mode::Versus).rules;
    for (int level = 2; level <= bot::strongest_level; ++level) {
        int won = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed)
            won += play_match(rules, seed, {level, level - 1}).winner() == 0 ? 1 : 0;
        EXPECT_GE(won, 2) << level;
    }
    const VersusMatch one_way = play_match(rules, 1, {2, 1});
    const VersusMatch other_way = play_match(rules, 1, {1, 2});
    EXPECT_EQ(std::pair(one_way.wins(0), one_way.wins(1)), std::pair(other_way.wins(1), other_way.wins(0)));
}

TEST(Versus, OfThreeEachAttacksTheNextAndTheLastOneInWins) {
    const Rules rules = in_mode("starter", Mode::Versus).rules;
    Round round(roomfall::Setup{.rules = rules, .versus = true}, {source::Bot{5}, source::Local{}, source::Bot{1}},
                Keep::Nothing);
    while (!round[1].ended()) round[1].apply(Command::Drop);
    while (round[2].game().siege().threatening() == 0 && !round.ended()) round.advance();
    EXPECT_LT(round[2].game().ticks(), overtime) << "the attack passes over the player who is out";
    EXPECT_EQ(round[1].game().siege().threatening(), 0);
    while (!round.ended()) round.advance();
    EXPECT_EQ((std::array{round[0].ending(), round[1].ending(), round[2].ending()}),
              (std::array{Ending::Won, Ending::Lost, Ending::Lost}));
}

TEST(Daily, OneThatIsPausedOverMidnightCountsAndOneFromTheFutureDoesNot) {
    const Day day = formats::day_of(noon);
    Session begun(Plan::daily(day), noon);
    play_plainly(begun, 2);
    const Record saved = must(formats::read_record({"", write_record(begun.saved_record(noon + 60))}));
    const Record late = bot_game(Session(Plan::resume(saved), noon + a_day), 60, noon + a_day);
    EXPECT_EQ(verdict_on(late), "sound");
    EXPECT_EQ(Progress(standings_of({late})).streak(day), 1);
    EXPECT_THAT(standings_of({daily_game(noon, noon - a_day)}).tables(), testing::IsEmpty());
}

TEST(Daily, SomeoneElsesIsInTheTableAndCountsForNothingElse) {
    Record theirs = daily_game(noon, noon);
    theirs.summary.received = true;
    const Progress progress(standings_of({theirs}));
    EXPECT_EQ(progress.tables.at(0).rows.size(), 1U);
    EXPECT_EQ(progress.streak(formats::day_of(noon)), 0);
    EXPECT_THAT(progress.dailies, testing::IsEmpty());
    EXPECT_EQ(progress.games, 0);
}

TEST(Replays, ManyCommandsInOneTickArePlayedInSlices) {
    Record record = Session(Plan::practice(preset("starter"), 1)).record(noon);
    for (int i = 0; i < 200'000; ++i) record.steps.push_back({0, i % 2 == 0 ? Command::XPlus : Command::XMinus});
    Replay replay(record);
    EXPECT_LE(replay.tick().size(), 256U);
    int slices = 1;
    for (replay.seek(1); replay.seeking(); replay.seek_on()) ++slices;
    EXPECT_GT(slices, 2);
    EXPECT_TRUE(replay.finished());
}

TEST(PinnedRecords, EachModesStillGivesItsResultAndItsTable) {
    const std::map<std::string, std::string> tables{{"sprint", "sprint-cross"},     {"blitz", "blitz-pit-flat"},
                                                    {"dig", "dig-cross"},           {"daily", "daily-2026-12-25"},
                                                    {"puzzle", "puzzle-78171406"},  {"versus", "versus-bot3-cross"},
                                                    {"practice", "5x5x12-41d364a8"}};
    for (const auto& [name, table] : tables) {
        const Record record = must(formats::read_record({name, sample("records/" + name + ".json")}));
        EXPECT_EQ(verdict_on(record), "sound") << name;
        EXPECT_EQ(table_name(record.setup.rules, record.summary.result.ranked_rules, record.summary.occasion), table);
    }
}

}  // namespace
}  // namespace roomfall::play
