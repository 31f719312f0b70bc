#include <gmock/gmock.h>

#include "app/screens/lesson.hpp"
#include "bot/route.hpp"
#include "scene/readings.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"

namespace roomfall::test {
namespace {

using testing::HasSubstr;

void end_game_as(Driver& play, const std::string& name) {
    play.keys({Button::Space, key('P')});
    play.click("End game");
    play.type(name);
    play.keys({Button::Enter});
}

TEST(Scores, AGameIsStoredBeforeTheNameIsAskedFor) {
    Driver play(playing("starter"));
    lose(play);
    EXPECT_TRUE(play.shows("Your name"));
    EXPECT_TRUE(play.shows("The stack reached the top layer.") || play.shows("There was no room for the next piece."));
    EXPECT_EQ(play.stored_tables().at(0).rows.size(), 1U);
}

TEST(Scores, CtrlAIsTheKeyWithAnAOnIt) {
    Driver play(playing("starter"));
    play.host.layout = {{key('Q'), "A"}, {key('A'), "Q"}};
    lose(play);
    play.let_go();
    play.type("first");
    play.down(Button::LeftControl);
    play.keys({key('Q')});
    play.up(Button::LeftControl);
    play.type("second");
    play.keys({Button::Enter});
    EXPECT_EQ(play.settings().last_name, "second");
}

TEST(Scores, ANameWithGameKeysInItIsOnlyText) {
    Driver play(playing("room"));
    const settings::Settings before = play.settings();
    end_game_as(play, "pc m1.r q");
    EXPECT_EQ(play.settings().volumes, before.volumes);
    EXPECT_EQ(play.room_view().camera().yaw(), 22);
    EXPECT_TRUE(play.session().ended());
    const auto tables = play.stored_tables();
    ASSERT_EQ(tables.at(0).rows.size(), 1U);
    EXPECT_EQ(tables[0].rows[0].summary.player, "pc m1.r q");
}

TEST(Scores, EnterTakesTheLastNameAndEnterAgainPlaysAgain) {
    Driver play(playing("starter"));
    end_game_as(play, "Mai");
    play.keys({Button::Enter});
    ASSERT_FALSE(play.session().ended());
    lose(play);
    play.type(" ");  // A drop that came too late.
    play.keys({Button::Enter});
    const auto tables = play.stored_tables();
    ASSERT_EQ(tables.at(0).rows.size(), 2U);
    for (const play::ScoreRow& row : tables[0].rows) EXPECT_EQ(row.summary.player, "Mai");
}

TEST(Scores, NamesInAnyScriptSurviveARestart) {
    Driver play(playing("room"));
    const std::array<std::string, 4> names{"Đặng Thị Hương", "浏览", "100%s ##x", "さくら 김민준"};
    for (const std::string& name : names) {
        end_game_as(play, name);
        play.keys({Button::Enter});
    }
    play.restart();
    play.click("High scores");
    for (const std::string& name : names) EXPECT_TRUE(play.find(name)) << name;
}

TEST(Scores, ALongNameIsCutBetweenCharacters) {
    Driver play(playing("room"));
    std::string name;
    for (int i = 0; i < 30; ++i) name += "浏";
    end_game_as(play, name);
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, name.substr(0, 24 * 3));
}

TEST(Scores, AFailedSaveIsTold) {
    Driver play(playing("starter"));
    play.storage.fail_writes(true);
    lose(play);
    EXPECT_TRUE(play.shows("could not be stored"));
    play.keys({Button::Enter});
    EXPECT_FALSE(play.session().ended());
}

TEST(Pause, RestartRanksNothing) {
    Driver play(playing("room"));
    play.keys({Button::Space, Button::Escape});
    play.click("Restart");
    play.click("Throw it away");
    EXPECT_EQ(play.game().tally().placed, 0);
    EXPECT_TRUE(play.stored_tables().empty());
}

TEST(SavedGame, QuittingSavesAndContinuingIsStillRanked) {
    Driver play(playing("cross"));
    play.keys({Button::Left, Button::Space, key('C'), key('Q')});
    const Game left = play.game();
    play.restart();
    play.keys({Button::Enter});
    EXPECT_TRUE(play.game() == left);
    EXPECT_TRUE(play.session().ranked());
}

TEST(SavedGame, ItComesBackWithItsOwnPictures) {
    Driver play;
    formats::RulesFile rules = formats::default_preset();
    rules.look.tiles.file = std::filesystem::canonical(ROOMFALL_SOURCE_DIR "/textures/gem.png");
    play.profile().choose(rules);
    play.click("Play");
    play.keys({Button::Space});
    play.restart();
    play.click("Continue");
    EXPECT_EQ(play.session().look().tiles, rules.look.tiles);
}

TEST(SavedGame, ACrashLosesAFewSecondsAtMost) {
    Driver play(playing("room"));
    play.tap(Button::Space);
    for (int i = 0; i < 50; ++i) play.frame(0.2);
    const Tick reached = play.game().ticks();
    play.start();
    play.click("Continue");
    EXPECT_GE(play.game().ticks(), reached - 3 * ticks_per_second);
}

TEST(SavedGame, AGameFromTheCommandLineLeavesItForLater) {
    Driver play(playing("cross"));
    play.keys({Button::Space});
    play.restart(playing("room"));
    end_game_as(play, "A");
    play.click("Play again");
    end_game_as(play, "B");
    play.click("Title");
    play.click("Continue");
    EXPECT_EQ(play.game().rules().size.width, 7);
}

TEST(Games, EveryPresetStartsFromItsCard) {
    Driver play;
    for (const std::string_view name : formats::preset_names) {
        const formats::RulesFile& preset = *formats::find_preset(name);
        play.click("Games");
        if (play.find(preset.look.title).value().high.y > 600) play.keys({Button::Down, Button::Down, Button::Down});
        if (play.find(preset.look.title).value().low.y < 60) play.keys({Button::Up, Button::Up, Button::Up});
        play.click(preset.look.title);
        EXPECT_TRUE(play.game().rules() == preset.rules) << name;
        play.keys({key('P')});
        play.click("Title");
    }
}

TEST(Panel, LiveRulesActAtOnceWarnOfTheMixedTableAndOutlastARestart) {
    Driver play(playing("room"));
    play.keys({Button::Tab});
    EXPECT_FALSE(play.shows("Mixed"));
    play.keys({Button::Space});
    EXPECT_TRUE(play.shows("Mixed"));
    play.click("Planes");
    EXPECT_TRUE(play.shows("a plane never counts"));
    play.click("Erase planes only");
    play.click("Scoring");
    play.click("By chain");
    play.click("Speed", 0.45F);
    const LiveRules wanted{{false, false, true}, EraseOrder::InTurn, Scoring::Chain, 5};
    EXPECT_EQ(play.game().live(), wanted);

    play.restart();
    play.click("Play");
    EXPECT_EQ(play.game().live(), wanted);
}

TEST(Panel, ANewSizeAsksBeforeItStartsANewGame) {
    Driver play(playing("room"));
    play.keys({Button::Space, Button::Tab});
    play.click("Width", 0.99F);
    play.click("New game with these rules");
    EXPECT_EQ(play.game().rules().size.width, 15);
    play.click("Keep it for later");
    EXPECT_EQ(play.game().rules().size.width, 32);
}

TEST(Panel, SaysWhyRulesAreRefusedAndSavesThoseThatAreNot) {
    Driver play;
    play.keys({Button::Tab});
    play.click("Set");
    play.click("tetrominoes");
    EXPECT_TRUE(play.shows("need a one-deep room"));
    play.click("Depth", 0.01F);
    play.click("Points");
    play.type("1, x");
    EXPECT_TRUE(play.shows("whole numbers"));
    play.keys({Button::Backspace});
    play.type("7");
    play.keys({Button::Enter});
    play.click("Name");
    play.type("Mine/../ %s");
    play.keys({Button::Enter});

    play.restart();
    play.click("Games");
    play.keys({Button::Down, Button::Down, Button::Down, Button::Right, Button::Right, Button::Enter});
    EXPECT_EQ(play.session().look().title, "Mine/../ %s");
    EXPECT_TRUE(play.game().rules().size.one_deep());
    EXPECT_EQ(play.game().rules().points, (std::vector{1, 7}));
}

TEST(Panel, TheKeyboardAloneChangesIt) {
    Driver play(playing("room"));
    play.keys({key('P'), Button::Down, Button::Down, Button::Down, Button::Down, Button::Enter});
    ASSERT_TRUE(play.services().panel.open());
    play.keys({Button::Down, Button::Down, Button::Down, Button::Enter});
    EXPECT_TRUE(play.game().live().kill.z);
    play.keys({Button::Down, Button::Down, Button::Down, Button::Down, Button::Right, Button::Right});
    EXPECT_EQ(play.game().live().speed, 3);
    play.keys({Button::Escape, Button::Enter});
    EXPECT_TRUE(play.app->screen().steering());
}

TEST(Panel, GlassIsGreyHalfClearAndBareAndEachGroupResets) {
    Driver play(playing("room"));
    play.keys({Button::Tab});
    play.click("Look");
    play.click("Named look");
    play.click("Glass");
    play.click("Entry marker");
    play.restart(playing("room"));
    const scene::CubeLook glass{scene::Colouring::Single, scene::Colour(0.5F), 0.5F, false};
    EXPECT_EQ(play.settings().look.cubes, glass);
    play.keys({Button::Tab});
    play.click("Look");
    play.click("Reset Cubes");
    EXPECT_EQ(play.settings().look.cubes, scene::CubeLook{});
    EXPECT_TRUE(play.settings().look.room.spawn_marker);
    play.click("More");
    play.click("Reset all settings");
    EXPECT_EQ(play.settings().look, scene::Look{});
}

TEST(Panel, APickedColourOutlastsARestart) {
    Driver play(playing("room"));
    play.keys({Button::Tab});
    play.click("Look");
    play.click("Cube colour");
    play.click_at(play.find("Picker").value().low + vec2(60, 60));
    const scene::CubeLook picked = play.settings().look.cubes;
    EXPECT_NE(picked.colour, scene::CubeLook{}.colour);
    EXPECT_EQ(picked.colouring, scene::Colouring::Single);
    play.restart();
    EXPECT_EQ(play.settings().look.cubes, picked);
}

TEST(Files, ADroppedFileOpensAndABadOneLeavesTheGameAlone) {
    Driver play(playing("room"));
    play.keys({Button::Space});
    play.send(input::FileDropped{ROOMFALL_SOURCE_DIR "/LICENSE"});
    play.settle();
    EXPECT_TRUE(play.shows("LICENSE"));
    EXPECT_EQ(play.game().tally().placed, 1);
    play.send(input::FileDropped{ROOMFALL_SOURCE_DIR "/textures/gem.png"});
    play.send(input::FileDropped{ROOMFALL_SOURCE_DIR "/bench/rules/pit-3x3x6-soma.toml"});
    play.settle();
    EXPECT_THAT(play.settings().pictures.cubes, HasSubstr("gem.png"));
    EXPECT_EQ(play.game().rules().size, (RoomSize{3, 3, 6, 0}));
}

TEST(Files, ABrokenPictureGivesTheBuiltInOneAndAMessage) {
    Driver play(playing("room"));
    const scene::ImagePtr built_in = play.services().presentation.style({}).textures.cube;
    play.settings().pictures.cubes = ROOMFALL_SOURCE_DIR "/LICENSE";
    play.settle();
    EXPECT_EQ(play.services().presentation.style({}).textures.cube, built_in);
    EXPECT_TRUE(play.shows("not a whole PNG"));
}

TEST(Replay, ARowOpensItAndOneCanPlayOnUnranked) {
    Driver play(playing("room"));
    for (int piece = 0; piece < 4; ++piece) {
        play.frames(30);
        play.keys({Button::Left, Button::Space});
    }
    end_game_as(play, "A");
    play.restart();
    play.click("High scores");
    play.click("Rank 1");
    play.click("Play or pause");
    play.click("Seek bar", 0.5F);
    play.click("Step");
    play.click("Play on from here");
    EXPECT_FALSE(play.session().ranked());
    EXPECT_THAT(play.game().tally().placed, testing::AllOf(testing::Ge(2), testing::Le(3)));
}

TEST(Review, ListsTheCostliestMovesOfALostGame) {
    Driver play(playing("starter"));
    lose(play);
    play.keys({Button::Enter});
    play.click("Review");
    for (int i = 0; i < 2000 && play.app->screen().working(); ++i) play.frame();
    play.settle();
    play.click("Mistake 2");
    EXPECT_TRUE(play.shows("Piece "));
    play.click("Play on from here");
    EXPECT_GT(play.game().tally().placed, 0);
    EXPECT_FALSE(play.game().ended());
}

TEST(Hint, ShowsTheKeysAndUnranksTheGame) {
    Driver play(playing("cross"));
    play.keys({key('H')});
    play.wait_until([&] { return play.find("Route").has_value(); });
    EXPECT_TRUE(play.find("Route"));
    EXPECT_FALSE(play.session().ranked());
    play.keys({Button::Space});
    EXPECT_FALSE(play.find("Route"));
}

TEST(Demo, TheBotPlacesAPieceASecond) {
    Driver play({.rules = *formats::find_preset("pit-flat"), .seed = 1, .demo = true});
    for (int i = 0; i < 100; ++i) play.frame(0.2);
    EXPECT_GE(std::stoi(play.figure_of("Pieces")), 20);
}

// Does what the step asks, with the keys that it shows.
void do_step(Driver& play, const app::LessonStep& step) {
    const auto press = [&](input::Action action) { play.tap(play.settings().controls.bindings[action][0]); };
    if (step.goal == app::LessonStep::Goal::Orbit) return press(input::Action::ViewRight);
    if (step.goal == app::LessonStep::Goal::Commands) {
        for (const input::Action action : step.keys.front().actions) press(action);
        return;
    }
    const bot::Commands route = step.target.empty() ? bot::Commands{Command::ZPlus, Command::ZPlus, Command::Drop}
                                                    : bot::find_route(play.game(), step.target).value();
    for (const Command command : route)
        press(play.room_view().facing().action_for(command, input::Layout::Deep).value());
}

TEST(Lesson, IsOfferedOnceWaitsAtEachStepAndLeadsIntoTheJourney) {
    Driver play;
    ASSERT_TRUE(play.shows("New here?"));
    play.keys({Button::Enter});
    std::vector<UnitCounts> erased;
    for (const app::LessonStep& step : app::lesson_steps()) {
        for (int i = 0; i < 10; ++i) play.frame(0.2);
        ASSERT_TRUE(play.find(step.text.english)) << step.title.english;
        EXPECT_TRUE(play.find("Q")) << "the turn guide is always in sight";
        do_step(play, step);
        play.frames(30);
        EXPECT_TRUE(play.shows("Well done!")) << step.title.english;
        if (!step.target.empty()) erased.push_back(play.game().tally().erased);
    }
    EXPECT_EQ(erased, (std::vector<UnitCounts>{{1, 0, 0}, {2, 0, 0}, {1, 0, 0}}));
    play.wait_until([&] { return play.shows("You are ready"); });
    play.settle();
    play.keys({Button::Enter});
    EXPECT_TRUE(play.find("Wall to wall"));
    play.restart();
    EXPECT_FALSE(play.shows("New here?"));
}

TEST(Lesson, AMissStartsTheStepAgainAndItCanBeSkipped) {
    Driver play;
    play.keys({Button::Enter, Button::Space});
    EXPECT_TRUE(play.shows("Try again"));
    play.wait_until([&] { return play.game().tally().placed == 0; });
    for (const char* name : {"Skip the lesson", "Start"}) play.click(name);
    EXPECT_EQ(play.session().mode(), play::Mode::Stage);
}

TEST(Lesson, EachMarkIsInSightWhenItIsExplained) {
    for (const app::LessonStep& step : app::lesson_steps()) {
        const Game game = formats::run_script(step.position);
        const std::string_view title = step.title.english;
        EXPECT_TRUE(title != "Gold diamonds" || scene::gaps(game.grid(), game.live().kill) == step.target);
        EXPECT_TRUE(title != "Red crosses" || !scene::forecast(game).new_holes.empty());
        EXPECT_EQ(scene::covered_holes(game.grid()).size(), title == "Dark plates" ? 1U : 0U);
    }
}

TEST(Lesson, ItsPointingStepIsDoneWithTheMouseAlone) {
    Driver play;
    play.keys({Button::Enter});
    auto step = app::lesson_steps().begin();
    for (; !step->needs_a_pointer; ++step) {
        do_step(play, *step);
        play.wait_until([&] { return play.find(std::next(step)->text.english); });
    }
    play.point(play.over(4, 4));
    play.frames(30);
    for (int turn = 0; turn < 3 && sorted(play.game().ghost_cells()) != step->target; ++turn)
        play.click_at(play.over(4, 4), MouseButton::Right);
    play.click_at(play.over(4, 4));
    EXPECT_TRUE(play.shows("Well done!"));
}

TEST(Language, FollowsTheLocaleUnlessItIsSet) {
    Driver play;
    play.host.system_locale = "vi_VN.UTF-8";
    play.restart();
    EXPECT_TRUE(play.find("Điểm cao"));
    play.settings().display.language = "en";
    play.settle();
    EXPECT_FALSE(play.find("Điểm cao"));
}

TEST(Display, AtEveryScaleTheRoomFillsTheWindowAndClicksHit) {
    for (const float scale : {1.F, 1.25F, 2.F}) {
        Driver play(playing("room"));
        play.window = vec2(1280, 720) * scale;
        play.keys({Button::Tab});
        EXPECT_EQ(play.gui().scale(), scale);
        play.click("Z-lines");
        EXPECT_TRUE(play.game().live().kill.z);
        play.keys({Button::Tab, Button::F11});
        EXPECT_GT(play.room_view().view().project({0, 0, 0}, {15, 20, 10}).size().y, 0.88F * 720 * scale);
        EXPECT_TRUE(play.host.full_screen);
    }
}

}  // namespace
}  // namespace roomfall::test
