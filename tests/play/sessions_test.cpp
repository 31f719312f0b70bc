// The one owner of the game in play: how a session is saved, continued, finished and discarded.
#include <gmock/gmock.h>

#include "formats/limits.hpp"
#include "formats/puzzles.hpp"
#include "play/session/rules_editor.hpp"
#include "play/session/session_manager.hpp"
#include "play/storage/memory_storage.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// One running copy of the game.
struct Copy {
    Copy(Storage& storage, const formats::Date& now)
        : scores(storage), sessions(storage, scores, name, [&now] { return now; }) {}

    Session& start(Plan plan, int pieces) {
        Session& session = *sessions.start(std::move(plan));
        play_plainly(session, pieces);
        return session;
    }
    Session& resume_last() {
        if (!sessions.resume(sessions.saved().at(0).id)) throw std::runtime_error("it cannot be continued");
        return *sessions.current();
    }

    std::string name = "Mai";
    ScoreBook scores;
    SessionManager sessions;
};

class Keeping : public testing::Test {
protected:
    void put(const char* name, const std::string& text) { must(storage.write({Area::Data, name}, text)); }
    std::string text_of(const char* name) {
        return must(must(storage.read({Area::Data, name}, formats::max_json_bytes)));
    }
    // As after a crash.
    Copy& restart() { return copy.emplace(storage, now); }

    MemoryStorage storage;
    formats::Date now = 1'800'000'000;
    std::optional<Copy> copy{std::in_place, storage, now};
    const Plan starter = Plan::game(preset("starter"), 1);
};

TEST_F(Keeping, EveryModeGoesOnExactlyWhereItWas) {
    const Record ghost = must(formats::read_record({"", sample("records/sprint.json")}));
    const formats::Script box = formats::built_in_puzzles().back().script;
    for (const Plan& plan :
         {starter, Plan::daily(formats::day_of(now)), Plan::race(ghost), Plan::practice(preset("cross"), 2),
          Plan::puzzle(box), Plan::script(must(formats::read_script({"", sample("script.json")}))),
          Plan::versus(preset("cross"), 3, {Rival::Kind::Pad})}) {
        SCOPED_TRACE(formats::name_of(plan.mode));
        Session before = copy->start(plan, 1);
        copy->sessions.save();
        Session& after = restart().resume_last();
        EXPECT_EQ(std::tuple(after.mode(), after.ranked(), after.plan().rival),
                  std::tuple(plan.mode, plan.ranked, plan.rival));
        EXPECT_EQ(after.round()[0].can_undo(), after.policy().undo);
        ASSERT_EQ(after.ghost() != nullptr, plan.ghost != nullptr);
        for (Session* session : {&before, &after}) play_plainly(*session, 2);
        EXPECT_EQ(after.record(now), before.record(now));
        if (plan.ghost) {
            EXPECT_EQ(after.ghost()->lead(after.game()), before.ghost()->lead(before.game()));
        }
        copy->sessions.discard();
    }
    EXPECT_THAT(must(storage.list({Area::Data, "saves"})), IsEmpty());
}

TEST_F(Keeping, AMatchGoesOnWithItsRoundsEvenFromBetweenTwo) {
    Session& session = copy->start(Plan::versus(preset("starter"), 3, {.level = 2}), 0);
    while (!session.round()[0].ended()) session.apply(Command::Drop);
    copy->sessions.leave();
    Session& next = restart().resume_last();
    EXPECT_EQ(next.match().wins(), (std::vector{0, 1}));
    EXPECT_EQ(next.game().tally().placed, 0);
    while (!next.round()[0].ended()) next.apply(Command::Drop);
    copy->sessions.leave();
    EXPECT_THAT(restart().sessions.saved(), IsEmpty());
    EXPECT_THAT(must(storage.list(records_folder)), SizeIs(2));
}

TEST_F(Keeping, StartingKeepsTheGameInPlayUnlessItIsEmpty) {
    for (int game = 0; game < 120; ++game) copy->start(Plan::game(preset("starter"), game), game % 60 == 0 ? 0 : 1);
    copy->sessions.leave();
    EXPECT_THAT(copy->sessions.saved(), SizeIs(118));
    EXPECT_THAT(restart().sessions.saved(), SizeIs(118));
}

TEST_F(Keeping, TheLastPlayedComesFirstWhateverTheClockSays) {
    for (const char* name : {"starter", "cross"}) {
        restart().start(Plan::game(preset(name), 1), 1);
        copy->sessions.leave();
        now -= 86'400;
    }
    EXPECT_EQ(restart().resume_last().plan().rules_name, "cross");
}

TEST_F(Keeping, AFinishedGameIsStoredOnceAndItsSavedGameGoes) {
    Session& session = copy->start(starter, 3);
    copy->sessions.save();
    session.give_up();
    copy->sessions.update();
    EXPECT_EQ(must(copy->sessions.result()).record.summary.player, "Mai");
    ++now;
    copy->sessions.leave();
    EXPECT_THAT(must(storage.list(records_folder)), SizeIs(1));
    EXPECT_THAT(restart().sessions.saved(), IsEmpty());
}

TEST_F(Keeping, ACrashLosesOnlyTheLastFewSeconds) {
    Session& session = copy->start(starter, 0);
    session.apply(Command::Drop);
    for (int tick = 0; tick < 600; ++tick) {
        session.tick();
        copy->sessions.update();
    }
    EXPECT_EQ(restart().resume_last().game().ticks(), 600 - 600 % SessionManager::saving_interval);
}

TEST_F(Keeping, TwoRunningCopiesKeepAGameEach) {
    copy->start(starter, 1);
    copy->sessions.leave();
    Copy other(storage, now);
    copy->resume_last();
    EXPECT_FALSE(other.sessions.resume(other.sessions.saved().at(0).id));
    EXPECT_THAT(other.sessions.take_notices(), ElementsAre(HasSubstr("another window")));
    other.start(Plan::game(preset("cross"), 2), 1);
    for (Copy* each : {&other, &*copy}) each->sessions.leave();
    EXPECT_THAT(restart().sessions.saved(), SizeIs(2));
}

TEST_F(Keeping, ASavedGameThatCannotContinueIsKeptAndTold) {
    const std::string text = write_record(Session(starter).record(0));
    const std::vector<std::pair<std::string, const char*>> cases{
        {text.substr(0, 300), "saves/game-1.json.bad"},
        {"", "saves/game-1.json.bad2"},
        {replaced(text, "\"score\": 0", "\"score\": 5"), "saves/game-1.json.bad3"},
        {replaced(text, "unfinished", "gave_up"), "saves/game-1.json.bad4"},
        {replaced(text, "\"version\": 1", "\"version\": 3"), "saves/game-1.json"}};
    for (const auto& [bad, kept_as] : cases) {
        put("saves/game-1.json", bad);
        SessionManager& sessions = restart().sessions;
        EXPECT_TRUE(sessions.saved().empty() || !sessions.resume("game-1.json"));
        EXPECT_THAT(sessions.take_notices(), ElementsAre(HasSubstr(kept_as)));
        copy->start(starter, 1);
        sessions.save();
        EXPECT_EQ(text_of(kept_as), bad);
        sessions.discard();
    }
}

TEST_F(Keeping, OnAFullDiskGamesWaitInMemoryAndOneNoticeIsGiven) {
    storage.fail_writes(true);
    for (const char* name : {"starter", "cross"}) copy->start(Plan::game(preset(name), 1), 2);
    copy->sessions.leave();
    EXPECT_THAT(copy->sessions.take_notices(), ElementsAre(HasSubstr("could not be saved")));
    EXPECT_EQ(copy->resume_last().game().tally().placed, 2);
    storage.fail_writes(false);
    copy->sessions.leave();
    EXPECT_THAT(restart().sessions.saved(), SizeIs(2));
}

TEST_F(Keeping, ALongScriptAndALongSavedGameAreLoadedInSlices) {
    const auto slices_of = [](Session& session) {
        int slices = 1;
        for (; session.loading(); ++slices) session.load_more();
        return slices;
    };
    Session session(Plan::script(
        must(formats::read_script({"", R"({"rules": {"gravity": false}, "commands": ["drop", "tick 500000"]})"}))));
    EXPECT_GT(slices_of(session), 2);
    Session resumed(Plan::resume(session.saved_record(0)));
    EXPECT_GT(slices_of(resumed), 2);
    EXPECT_EQ(resumed.game().ticks(), 500'000);
    EXPECT_EQ(resumed.game(), session.game());
}

TEST_F(Keeping, TheSamplesOfVersionTwoOpen) {
    put("saves/a.json", sample("save-2.json"));
    put("records/a.json", sample("records/received-2.json"));
    const Session& session = restart().resume_last();
    EXPECT_EQ(session.mode(), Mode::Daily);
    EXPECT_NE(session.ghost(), nullptr);
    copy->scores.refresh();
    copy->scores.finish();
    EXPECT_TRUE(copy->scores.tables().at(0).rows.at(0).summary.received);
}

TEST(RulesEditor, EachResetIsOfItsOwnGroup) {
    RulesEditor editor;
    editor.edit(preset("room"));
    Rules& draft = editor.draft().rules;
    draft.size.width = 9;
    draft.hold = false;
    draft.lock_delay = 1;
    draft.time_limit = 60;
    editor.reset(RulesEditor::Group::Room);
    EXPECT_EQ(std::tuple(draft.size.width, draft.hold, draft.lock_delay, draft.time_limit),
              std::tuple(15, false, 1, 60));
    for (const auto group : {RulesEditor::Group::Pieces, RulesEditor::Group::Pace, RulesEditor::Group::Goal})
        editor.reset(group);
    EXPECT_FALSE(editor.needs_new_game());
}

}  // namespace
}  // namespace roomfall::play
