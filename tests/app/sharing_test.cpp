// From one player's Share to another's paste.
#include <gmock/gmock.h>

#include "app/screens/replay_screen.hpp"
#include "formats/code.hpp"
#include "formats/puzzles.hpp"
#include "formats/sharing.hpp"
#include "play/library/rules_library.hpp"
#include "support/pasting.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"
#include "support/results.hpp"

namespace roomfall::test::sharing {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// To the results, with the name given.
void win_a_sprint(Driver& play, int pace, const std::string& name) {
    press_on_to_the_end(play, pace);
    play.let_go();
    play.type(name);
    play.keys({Button::Enter});
}

std::string copied(Driver& play, std::string_view kind) {
    play.click("Share");
    if (!kind.empty()) play.click(kind);
    play.click("Copy the code");
    return play.host.clipboard();
}

TEST(Sharing, AChallengeIsTheSamePiecesWithATimeToBeat) {
    Driver ann;
    start_mode(ann, "Sprint", "Soma Pit");
    win_a_sprint(ann, 3, "Ann");
    const std::string code = copied(ann, "");
    EXPECT_LT(code.size(), 150);

    Driver bob;
    bob.host.seeds = 100;
    paste(bob, "> beat this\n> " + code);
    EXPECT_TRUE(bob.shows("Ann challenges you"));
    bob.click("Take it up");
    bob.wait_out_the_count();
    EXPECT_EQ(bob.game().setup(), ann.game().setup());
    const std::string to_beat = "Beat " + ui::race_time(ann.game().ticks());
    EXPECT_TRUE(bob.find(to_beat));

    bob.keys({Button::Space});
    bob.restart();
    bob.click("Continue");
    bob.wait_out_the_count();
    EXPECT_TRUE(bob.find(to_beat)) << "a saved game is still the challenge";
    bob.keys({Button::F1 + 1});
    bob.keys({Button::F1 + 1});
    bob.wait_out_the_count();
    EXPECT_EQ(bob.game().setup(), ann.game().setup()) << "and so is another try";

    win_a_sprint(bob, 1, "Bob");
    EXPECT_TRUE(bob.shows("You beat Ann"));
    EXPECT_EQ(bob.stored_tables().at(0).rows.size(), 1) << "the claim is in no table";

    paste(ann, copied(bob, ""));
    ann.click("Take it up");
    ann.keys({Button::Escape});
    ann.click("End game");
    EXPECT_TRUE(ann.shows("Still to beat: Bob"));
}

TEST(Sharing, AWholeGameIsWatchedAndKeptAsAnothers) {
    Driver ann;
    start_mode(ann, "Sprint", "Soma Pit");
    win_a_sprint(ann, 1, "Ann");
    Driver bob;
    paste(bob, copied(ann, "Replay"));
    ASSERT_NE(dynamic_cast<app::ReplayScreen*>(&bob.app->screen()), nullptr);
    bob.click("Keep");
    bob.frames(30);
    const play::ScoreRow row = bob.stored_tables().at(0).rows.at(0);
    EXPECT_EQ(row.ticks(), ann.game().ticks());
    EXPECT_TRUE(row.summary.received);
}

TEST(Sharing, ALinkNeedsTheWebPageAndThenSoDoesTheDailyLine) {
    Driver play;
    start_mode(play, "Daily");
    press_on_to_the_end(play, 20);
    play.keys({Button::Enter});
    play.click("Share");
    EXPECT_FALSE(play.find("Copy a link"));
    play.click("Web page");
    play.type("https://example.org/game");
    play.keys({Button::Enter});
    play.click("Copy a link");
    const std::string link = play.host.clipboard();
    EXPECT_THAT(link, StartsWith("https://example.org/game/#RFcode1"));

    play.click("Copy the result");
    EXPECT_THAT(play.host.clipboard(), testing::AllOf(StartsWith("Roomfall daily"), testing::EndsWith(" · " + link)));
    Driver other;
    paste(other, play.host.clipboard());
    other.click("Take it up");
    EXPECT_EQ(other.session().mode(), play::Mode::Daily);
    EXPECT_TRUE(other.session().ranked());
}

TEST(Sharing, PastedRulesJoinTheMenuOnceAndTheGameInPlayIsKept) {
    const std::string code = must(code_of(must(rules_from("width = 4\n[look]\ntitle = \"Slim\""))));
    Driver play(playing("room"));
    play.keys({Button::Space});
    paste(play, code);
    EXPECT_EQ(play.game().rules().size.width, 4);
    EXPECT_EQ(play.saved().size(), 1);
    paste(play, code);
    paste(play, must(code_of(preset("cross"))));
    EXPECT_EQ(play.profile().chosen_rules(), preset("cross"));
    EXPECT_THAT(must(play.storage.list(play::rules_folder)), testing::ElementsAre("Slim.toml"));
}

TEST(Sharing, APuzzleGoesFromItsPauseMenuToAFriend) {
    formats::Script puzzle = formats::built_in_puzzles().front().script;
    Driver play;
    paste(play, must(code_of(puzzle)));
    EXPECT_THAT(must(play.storage.list(play::puzzles_folder)), testing::IsEmpty()) << "the game has that one";
    puzzle.setup.rules.size.height += 1;
    paste(play, must(code_of(puzzle)));
    play.keys({Button::Escape});

    Driver other;
    paste(other, copied(play, ""));
    EXPECT_EQ(other.game().setup(), puzzle.setup);
    press_the_solution(other);
    EXPECT_TRUE(other.shows("Solved!"));
    EXPECT_EQ(must(other.storage.list(play::puzzles_folder)).size(), 1);
    EXPECT_EQ(script_of(must(formats::unpack_code({"", copied(other, "")})).file.bytes).setup, puzzle.setup);
}

TEST(Sharing, AFumenOpensInPracticeAndCopiesBack) {
    Driver play;
    paste(play, "v115@bhD8AeE8JeAgH");
    EXPECT_EQ(play.session().mode(), play::Mode::Practice);
    EXPECT_EQ(play.game().grid().count(), 9);
    play.click("Share");
    play.click("Fumen");
    EXPECT_THAT(play.host.clipboard(), StartsWith("v115@bhD8AeE8JeAgW"));
}

TEST(Sharing, WhatCannotBeOpenedSaysWhyAndLeavesTheGameAlone) {
    const std::string code = must(code_of(preset("cross")));
    Driver play(playing("room"));
    const play::Session* const session = &play.session();
    for (const auto& [text, words] : std::map<std::string, std::string>{{"", "There is no code"},
                                                                        {"see you at eight", "There is no code"},
                                                                        {code.substr(0, 30), "cut short"},
                                                                        {"width = 400", "width"}}) {
        play.frames(20 * ticks_per_second / 2);
        paste(play, text);
        EXPECT_TRUE(play.shows(words)) << text;
        EXPECT_EQ(&play.session(), session);
        EXPECT_TRUE(play.app->screen().steering());
    }
}

TEST(Sharing, AFieldTakesPlainTextAndLetsACodeThrough) {
    Driver play(playing("starter"));
    play.keys({Button::Space, Button::Escape});
    play.click("End game");
    play.let_go();
    paste(play, "Ann");
    paste(play, must(code_of(preset("cross"))));
    EXPECT_EQ(play.game().rules(), preset("cross").rules);
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Ann");
}

}  // namespace
}  // namespace roomfall::test::sharing
