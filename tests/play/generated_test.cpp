// Endless puzzles, the puzzle of the day and the timed run: their sessions, their records and what those add up to.
#include <gmock/gmock.h>

#include <set>

#include "bot/solver.hpp"
#include "play/rules/generated.hpp"
#include "play/scores/progress.hpp"
#include "play/session/session_manager.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using testing::HasSubstr;

void make_ready(Session& session) {
    while (session.loading()) session.load_more();
}

void let_pass(Session& session, Tick ticks) {
    for (; ticks > 0; --ticks) session.tick();
}

void solve_in(Session& session) {
    bot::Solver solver;
    solver.start(session.game());
    solver.think(bot::unlimited);
    for (const bot::Plan& move : solver.solution().moves) {
        let_pass(session, 30);
        for (const Command command : move.commands) session.apply(command);
        while (session.status() == Status::Erasing) session.tick();
    }
}

int place_in(const Session& session) { return must(session.run()).place(); }

void await_the_next(Session& session) {
    for (const int place = place_in(session); place_in(session) == place && !session.finished();) {
        session.load_more();
        session.tick();
    }
}

std::string fault_in(const std::string& text) {
    const Result<Record> record = formats::read_record({"run.json", text});
    if (!record) return record.error().message;
    Playhead playhead(*record);
    playhead.play_to_end();
    return playhead.mismatch().value_or("");
}

class Generating : public testing::Test {
protected:
    Session& start(Plan plan) {
        Session& session = *sessions.start(std::move(plan));
        make_ready(session);
        return session;
    }
    // As another run of the program would find it.
    Progress progress() {
        sessions.update();
        ScoreBook book(storage);
        book.refresh();
        book.finish();
        EXPECT_THAT(book.take_notices(), testing::IsEmpty());
        return Progress(book.standings());
    }

    MemoryStorage storage;
    ScoreBook scores{storage};
    std::string name = "Mai";
    SessionManager sessions{storage, scores, name, [] { return formats::Date{1'800'000'000}; }};
};

TEST(GeneratedSeeds, EveryGoalComesOnceInTwelve) {
    std::set<GoalKind> goals;
    for (std::uint64_t number = 120; number < 132; ++number) goals.insert(goal_in_turn(number));
    EXPECT_EQ(goals.size(), puzzle_goals.size());
    EXPECT_EQ(puzzle_after(endless_puzzle(5, Grade::Hard, GoalKind::Fill)).id.seed,
              (PuzzleSeed{GoalKind::Fill, Grade::Hard, 6}));
    EXPECT_EQ(puzzle_after(endless_puzzle(5, Grade::Easy, {})).id.seed, (PuzzleSeed{goal_in_turn(6), Grade::Easy, 6}));
}

TEST(GeneratedSeeds, ADayKeepsItsPuzzle) {
    std::string week;
    for (Day day = must(formats::parse_day("2027-02-26")); day < must(formats::parse_day("2027-03-03"));
         day += std::chrono::days(1)) {
        const PuzzleSeed seed = puzzle_of_the_day(day).id.seed;
        week += std::to_string(seed.number) + ' ' + std::string(formats::name_of(seed.grade)) + ' ' +
                std::string(formats::name_of(seed.goal)) + ';';
    }
    EXPECT_EQ(
        week,
        "20270226 medium combo;20270227 hard at_once;20270228 hard chains;20270301 medium cross;20270302 medium tuck;");
}

TEST_F(Generating, ASolvedPuzzleCountsOnceAndMakesNoTable) {
    for (int again = 0; again < 2; ++again) {
        Session& session = start(Plan::generated(endless_puzzle(3, Grade::Medium, {})));
        let_pass(session, again);
        solve_in(session);
    }
    const Day day = formats::day_of(1'800'000'000);
    Session& daily = start(Plan::generated(puzzle_of_the_day(day)));
    daily.mark_unranked();
    solve_in(daily);

    const Progress found = progress();
    EXPECT_EQ(found.games, 3);
    EXPECT_EQ(found.endless[0].size(), 0U);
    EXPECT_EQ(found.endless[1].size(), 1U);
    EXPECT_EQ(found.solving(day), Solving::WithHints);
    EXPECT_EQ(found.solving(day + std::chrono::days(1)), Solving::Not);
    EXPECT_TRUE(found.tables.empty());
    EXPECT_TRUE(found.puzzles.empty());
}

TEST_F(Generating, ARunGetsHarderWithEveryPuzzleAndHasEachGoalOnce) {
    Session& session = start(Plan::run(11));
    std::set<GoalKind> goals;
    std::uint64_t last = bot::Odds::certain;
    while (!session.finished()) {
        EXPECT_EQ(session.plan().setup, session.game().setup());
        goals.insert(session.game().rules().goal.kind);
        const bot::Odds odds = bot::count_odds(session.game());
        EXPECT_LE(odds.chance, std::exchange(last, odds.chance));
        EXPECT_TRUE(bot::band_of(grade_in_a_run(place_in(session))).contains(odds.one_in()));
        solve_in(session);
        await_the_next(session);
    }
    EXPECT_EQ(goals.size(), puzzle_goals.size());

    const Progress found = progress();
    ASSERT_EQ(found.tables.size(), 1U);
    const ScoreRow& row = found.tables[0].rows.at(0);
    EXPECT_EQ(row.table, "run");
    EXPECT_EQ(row.summary.result.ending, formats::Ending::Won);
    EXPECT_GT(row.score(), 24'000 + 12 * 250);
    EXPECT_LT(row.score(), 24'000 + 12 * 300);
    const std::string text = write_record(must(scores.load(row.id)));
    EXPECT_THAT(text, HasSubstr("\"version\": 2"));
}

TEST_F(Generating, NeitherAnUndoNorALossStopsOrTurnsBackTheClock) {
    Session& session = start(Plan::run(12));
    while (!session.ended()) {
        session.apply(Command::Drop);
        let_pass(session, 100);
    }
    const Tick lost_at = session.ticks();
    let_pass(session, 600);
    ASSERT_TRUE(session.undo_all());
    EXPECT_EQ(session.ticks(), lost_at + 600);
    solve_in(session);
    EXPECT_EQ(must(session.run()).tally(session.game()).score, 1000 + (run_ticks - session.ticks()) / ticks_per_second);
    EXPECT_FALSE(session.undo());

    await_the_next(session);
    let_pass(session, run_ticks);
    EXPECT_TRUE(session.finished());
    EXPECT_EQ(session.ticks(), run_ticks);
    EXPECT_TRUE(session.apply(Command::Drop).empty());
    EXPECT_EQ(progress().bests.at("run").ticks(), run_ticks);
}

TEST_F(Generating, TheClockWaitsForAPuzzleThatIsNotReady) {
    Session& session = start(Plan::run(13));
    while (place_in(session) + 1 < run_puzzles_of_a_grade) {
        session.skip();
        session.tick();
    }
    session.skip();
    let_pass(session, 100);
    EXPECT_EQ(session.ticks(), 0);
    EXPECT_TRUE(session.has_work());
    await_the_next(session);
    EXPECT_EQ(place_in(session), run_puzzles_of_a_grade);
}

TEST_F(Generating, ARunThatIsLeftGoesOnWithItsClockItsScoreAndItsUndo) {
    Session& first = start(Plan::run(14));
    solve_in(first);
    await_the_next(first);
    first.skip();
    await_the_next(first);
    first.apply(Command::Drop);
    let_pass(first, 200);
    const Record before = first.record(0);
    const Game left = first.game();
    sessions.leave();

    Session& session = *sessions.resume(sessions.saved().at(0).id);
    make_ready(session);
    EXPECT_EQ(session.load_failure(), std::nullopt);
    EXPECT_EQ(session.game(), left);
    EXPECT_EQ(session.record(0), before);
    EXPECT_TRUE(session.undo());
    solve_in(session);
    await_the_next(session);
    session.give_up();
    EXPECT_GT(progress().bests.at("run").score(), 2000);
}

TEST(GeneratedRecords, ThePinnedOnesAreWhatTheirSeedsGive) {
    const Record puzzle = must(formats::read_record({"", sample("records/generated.json")}));
    const DraftId id = std::get<formats::occasion::Generated>(puzzle.summary.occasion).id;
    EXPECT_EQ(bot::generate_puzzle(id.seed).id, id);
    EXPECT_EQ(fault_in(sample("records/generated.json")), "");

    const Record run = must(formats::read_record({"", sample("records/run.json")}));
    const std::uint64_t number = std::get<formats::occasion::Run>(run.summary.occasion).seed;
    Lineup lineup(seeds_of_a_run(number));
    lineup.work(0, bot::unlimited);
    ASSERT_EQ(std::ssize(run.legs), run_puzzles);
    for (int place = 0; place < run_puzzles; ++place)
        EXPECT_EQ(lineup.at(place)->id, Run::draft_of(number, place, run.legs[place]));
    EXPECT_EQ(fault_in(sample("records/run.json")), "");
}

TEST(GeneratedRecords, AFalseOneIsFoundOut) {
    const Record run = must(formats::read_record({"", sample("records/run.json")}));
    const auto after = [&](const auto& change) {
        Record changed = run;
        change(changed);
        return fault_in(write_record(changed));
    };
    EXPECT_THAT(after([](Record& r) { r.summary.result.tally.score += 1; }), HasSubstr("it claims a score of"));
    EXPECT_THAT(after([](Record& r) { r.legs[0].steps.clear(); }), HasSubstr("it claims a score of"));
    EXPECT_THAT(after([](Record& r) { r.legs[2].goal = r.legs[1].goal; }), HasSubstr("not those of its seed"));
    EXPECT_THAT(after([](Record& r) { r.summary.occasion = formats::occasion::Run{5}; }),
                HasSubstr("not those of its seed"));
    EXPECT_THAT(after([](Record& r) { r.legs[0].ticks += 1; }), HasSubstr("ticks"));
    EXPECT_THAT(after([](Record& r) { r.legs.clear(); }), HasSubstr("legs"));
    EXPECT_THAT(after([](Record& r) {
                    r.legs[0].steps.push_back({r.legs[0].ticks, Command::Drop});
                }),
                HasSubstr("go on after"));
    EXPECT_THAT(after([](Record& r) {
                    r.legs.back().ticks += run_ticks;
                    r.summary.result.ticks += run_ticks;
                }),
                HasSubstr("longer than a run"));
    EXPECT_THAT(after([](Record& r) {
                    r.summary.result.ticks -= r.legs.back().ticks;
                    r.legs.pop_back();
                }),
                HasSubstr("another ending"));

    const std::string puzzle = sample("records/generated.json");
    EXPECT_THAT(fault_in(replaced(puzzle, "\"draft\": ", "\"draft\": 9")), HasSubstr("not the puzzle that it claims"));
    EXPECT_THAT(fault_in(replaced(puzzle, "\"day\": \"20", "\"day\": \"21")),
                HasSubstr("not the puzzle that it claims"));
    EXPECT_THAT(fault_in(replaced(puzzle, "{\"version\": 1", "{\"version\": 2")), HasSubstr("from a later Roomfall"));
}

TEST(GeneratedRecords, TheirOccasionsComeBackFromTheCache) {
    ScoreCache cache;
    for (const char* file : {"generated.json", "run.json"}) {
        const Record record = must(formats::read_record({"", sample(std::string("records/") + file)}));
        cache[file].header = {record.summary, std::make_shared<const Rules>(record.setup.rules)};
    }
    const ScoreCache read = read_score_cache(write_score_cache(cache));
    for (const auto& [file, record] : cache) EXPECT_EQ(read.at(file).header.summary, record.header.summary);
}

TEST(GeneratedRecords, AReplayOfARunCanBeSoughtBothWays) {
    Replay replay(must(formats::read_record({"", sample("records/run.json")})));
    const auto seek = [&](Tick tick) {
        for (replay.seek(tick); replay.seeking();) replay.seek_on();
    };
    while (replay.playhead().leg() < 2) replay.tick();
    const Tick third = replay.position();
    const Game seen = replay.game();
    seek(replay.length());
    EXPECT_EQ(replay.playhead().leg(), run_puzzles - 1);
    EXPECT_EQ(replay.playhead().mismatch(), std::nullopt);
    seek(third);
    EXPECT_EQ(replay.game(), seen);
}

}  // namespace
}  // namespace roomfall::play
