// Sessions, their records, and watching them again.

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "play/rules/table_name.hpp"
#include "play/session/session.hpp"
#include "play/storage/digest.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using formats::Ending;
using testing::HasSubstr;

formats::Result<Record> record_from(std::string text) { return formats::read_record({"r.json", std::move(text)}); }

Game played_out(const Record& record) {
    Playhead playhead(record);
    playhead.play_to_end();
    EXPECT_EQ(playhead.mismatch(), std::nullopt);
    return playhead.game();
}

std::string mismatch_of(const Record& record) {
    Playhead playhead(record);
    playhead.play_to_end();
    return playhead.mismatch().value_or("(none)");
}

TEST(PinnedRecords, EachPresetsStillGivesItsResultAndItsRoom) {
    const std::map<std::string_view, std::string_view> final_states{
        {"room", "89836ba5"},        {"starter", "c01e3df6"},  {"cross", "2656b869"},     {"pit-flat", "63b6977a"},
        {"pit-soma", "06287c08"},    {"pit-wild", "ae233dd9"}, {"wide-2d", "283976bd"},   {"mosaic-2d", "d4168f85"},
        {"standard-2d", "2e8c46db"}, {"marathon", "305490d8"}, {"modern-2d", "453f8e68"},
    };
    for (const std::string_view name : formats::preset_names) {
        SCOPED_TRACE(name);
        const Record record = must(record_from(sample("records/" + std::string(name) + ".json")));
        const Game game = played_out(record);
        EXPECT_GT(game.tally().erased.total(), 0);
        EXPECT_EQ(digest(formats::to_json(game.grid().cells())), final_states.at(name));
        EXPECT_EQ(table_name(record.setup.rules, game.ranked_rules()), name);
    }
}

TEST(Records, OfRandomPlayReadBackAndReplayToTheSameGame) {
    for (std::uint64_t seed = 0; seed < 27; ++seed) {
        Session session{Plan::game(preset(formats::preset_names[seed % 9]), ~seed)};
        Rng rng(seed, Stream::Bot);
        for (int step = 0; step < 400; ++step) {
            session.apply(static_cast<Command>(rng.below(command_names.size())));
            for (int ticks = rng.below(3) * rng.below(20); ticks > 0; --ticks) session.tick();
            LiveRules live = session.game().live();
            live.kill.plane = !live.kill.plane;
            if (rng.below(150) == 0) session.change_rules(live);
        }
        const Record record = session.record(1'800'000'000);
        EXPECT_EQ(must(record_from(write_record(record))), record);
        EXPECT_EQ(played_out(record), session.game());
    }
}

TEST(Records, NeedNoOtherFileAndHoldNoPath) {
    const Record record = finished_game(must(formats::load_rules(project_path("tests/samples/rules.toml"))), 12);
    const std::string text = write_record(record);
    EXPECT_THAT(text, testing::Not(testing::AnyOf(HasSubstr(".png"), HasSubstr(".toml"), HasSubstr("/"))));
    EXPECT_GT(played_out(must(record_from(text))).tally().score, 0);

    const std::string with_path = replaced(text, "\"gem\"", "\"a.png\"");
    EXPECT_THAT(error_of(formats::read_record({"r.json", with_path, "."})), HasSubstr("not a path"));
}

TEST(Records, AHeaderIsReadFromTheFirstBytes) {
    formats::HeaderReader reader;
    for (const std::string_view name : formats::preset_names) {
        const std::string text = sample("records/" + std::string(name) + ".json");
        const Record record = must(record_from(text));
        const std::string head = text.substr(0, std::min(text.find("\"commands\""), formats::HeaderReader::head_bytes));
        const formats::RecordHeader header = must(reader.read(head));
        EXPECT_EQ(header.summary, record.summary);
        EXPECT_EQ(*header.rules, record.setup.rules);
        EXPECT_EQ(must(reader.read(head)).rules, header.rules);
    }
}

TEST(Records, AFaultIsNamed) {
    const std::string text = write_record(finished_game(preset("starter"), 3));
    const auto error = [&](const char* from, const char* to) {
        return error_of(record_from(replaced(text, from, to)));
    };
    EXPECT_THAT(error("\"commands\": \"", "\"commands\": \"?"), HasSubstr("commands: step 1 is not a command"));
    EXPECT_THAT(error("\"commands\": \"", "\"commands\": \"99999999999999999999999"),
                HasSubstr("past the game's last tick"));
    EXPECT_THAT(error("\"commands\": \"", "\"commands\": \"*"), HasSubstr("not a command"));
    EXPECT_THAT(error("\"ticks\": ", "\"ticks\": 99999999"), HasSubstr("result.ticks: must be from 0 to 10000000"));
    EXPECT_THAT(error("\"seed\"", "\"cubes\": [[0, 0, 0]], \"seed\""), HasSubstr("cannot be ranked"));
    EXPECT_THAT(error("roomfall-record", "other"), HasSubstr("not a Roomfall record"));
    EXPECT_TRUE(record_from(replaced(text, "\"version\": 1", "\"version\": 3, \"new\": 1")).error().later_version);
    EXPECT_EQ(must(record_from(replaced(text, "\"name\": \"", "\"name\": \"\\u001b[2J"))).summary.player, "[2J");
}

TEST(Records, EachKindOfWrongResultIsCaught) {
    const Record sound = finished_game(preset("starter"), 12);
    const auto with = [&](auto change) {
        Record record = sound;
        change(record.summary.result);
        return mismatch_of(record);
    };
    EXPECT_THAT(with([](auto& result) { result.tally.score = 999; }), HasSubstr("it claims a score of 999"));
    EXPECT_THAT(with([](auto& result) { ++result.tally.erased.z; }), HasSubstr("counts"));
    EXPECT_THAT(with([](auto& result) { result.ending = Ending::Lost; }), HasSubstr("another ending"));
    EXPECT_THAT(with([](auto& result) { result.ranked_rules = LiveRules{}; }), HasSubstr("another score table"));
}

TEST(Sessions, GivingUpEndsTheGameAndKeepsItRanked) {
    Session session{Plan::game(preset("room"), 1)};
    session.apply(Command::Drop);
    session.give_up();
    const Game before = session.game();
    EXPECT_TRUE(session.apply(Command::Drop).empty());
    session.tick();
    EXPECT_EQ(session.game(), before);
    EXPECT_EQ(session.record(0).summary.result.ending, Ending::GaveUp);
    EXPECT_TRUE(session.ranked());
}

TEST(Sessions, OnlyAChangeOtherThanSpeedingUpAfterTheFirstLockMixes) {
    Session session{Plan::game(preset("room"), 1)};
    const LiveRules faster{.speed = 5};
    const LiveRules planes{.kill{.plane = true}, .speed = 5};
    EXPECT_FALSE(session.can_mix());
    session.apply(Command::Drop);
    session.change_rules(faster);
    EXPECT_TRUE(session.can_mix());
    session.change_rules(planes);
    EXPECT_FALSE(session.can_mix());  // It is there already.
    EXPECT_EQ(session.record(0).summary.result.ranked_rules, std::nullopt);
}

TEST(Sessions, FromAScriptAreUnrankedAndRecordTheirPosition) {
    const formats::Script script = must(formats::read_script({"", sample("script.json")}));
    const Session session(Plan::script(script));
    EXPECT_FALSE(session.ranked());
    EXPECT_EQ(session.game(), run_script(script));
    EXPECT_EQ(played_out(must(record_from(write_record(session.record(0))))), session.game());
}

TEST(Sessions, EndWhileTheirRecordCanStillBeOpened) {
    Session session{Plan::game(preset("room"), 1)};
    for (int i = 0; i < 1000; ++i) session.apply(Command::XMinus);
    EXPECT_LT(session.record(0).steps.size(), 10U);
    for (int i = 0; i <= formats::max_rule_changes; ++i) session.change_rules({.speed = 2 + i % 2});
    EXPECT_EQ(session.round()[0].ending(), Ending::TooLong);
    EXPECT_EQ(played_out(must(record_from(write_record(session.record(0))))), session.game());
}

TEST(Replays, SeekingAnywhereGivesTheGameThatPlayingDoes) {
    const Record record = must(record_from(sample("records/starter.json")));
    Replay watched(record);
    std::map<Tick, Game> seen{{0, watched.game()}};
    while (!watched.finished()) {
        watched.tick();
        if (watched.position() % 97 == 0 || watched.finished())
            seen.insert_or_assign(watched.position(), watched.game());
    }
    ASSERT_GT(watched.length(), 5000);  // Past several checkpoints.
    EXPECT_EQ(watched.game(), played_out(record));

    Replay sought(record);
    Rng rng(1, Stream::Bot);
    for (int jump = 0; jump < 100; ++jump) {
        const auto& [tick, game] = *std::next(seen.begin(), rng.below(static_cast<int>(seen.size())));
        sought.seek(tick);
        ASSERT_EQ(sought.game(), game) << tick;
        for (int steps = rng.below(5); steps > 0; --steps) sought.step();
    }
    sought.seek(-5);
    EXPECT_EQ(sought.game(), seen.at(0));
    sought.seek(formats::max_ticks);
    EXPECT_EQ(sought.game(), watched.game());
}

TEST(Replays, SeekToEachPieceAndPlayOnFromThere) {
    Session session{Plan::game(preset("starter"), 3)};
    std::vector<Game> appearances;
    for (int piece = 0; piece < 20; ++piece) {
        appearances.push_back(session.game());
        play_plainly(session, 1, 0);
    }
    ASSERT_GT(session.game().tally().score, 0);
    Replay replay(session.record(0));
    for (int piece = 19; piece >= 0; --piece) {
        replay.seek_piece(piece);
        EXPECT_EQ(replay.game(), appearances[piece]) << piece;
    }

    replay.seek_piece(9);
    EXPECT_EQ(replay.step().size(), 1U);
    Session onward(Plan::play_on(replay));
    EXPECT_EQ(onward.game(), replay.game());
    EXPECT_FALSE(onward.ranked());
    onward.apply(Command::Drop);
    EXPECT_EQ(played_out(onward.record(0)), onward.game());
}

}  // namespace
}  // namespace roomfall::play
