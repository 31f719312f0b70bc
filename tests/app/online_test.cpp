#include <gmock/gmock.h>

#include "app/screens/match_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "formats/files.hpp"
#include "support/online_driver.hpp"
#include "support/phone.hpp"
#include "ui/kit/online_words.hpp"

namespace roomfall::test::online_play {
namespace {

namespace request = online::request;
using testing::HasSubstr;

class OnlinePlay : public testing::Test {
protected:
    app::Online& online() const { return play.services().online; }
    online::LiveRound& round() const { return *online().round(); }
    const Game& own_game() const { return *play.app->screen().own_game(); }
    bool in_match() const { return dynamic_cast<app::MatchScreen*>(&play.app->screen()) != nullptr; }
    std::string servers_file() const { return play.storage.read(app::known_servers_file, 1 << 20)->value_or(""); }

    void wait_for(std::string_view words) {
        play.wait_until([&] { return play.shows(words); });
        play.settle();
    }
    void answer(const std::string& text) {
        play.type(text);
        play.keys({Button::Enter});
    }
    void connect(const std::string& name = "Mai") {
        play.click("Online");
        answer("127.0.0.1:8080");
        answer(name);
        wait_for("Quick match");
    }
    void join(const online::Invitation& invitation, const std::string& name = "Mai") {
        play.start({.invitation = invitation});
        play.settle();
        answer(name);
        wait_for("Copy link");
    }
    void wait_for_the_round() {
        play.wait_until([&] { return in_match() && round().steerable(); });
        play.frame();
    }
    void begin_match() {
        join(world.lobby_of("Linh"));
        play.click("Ready");
        wait_for_the_round();
    }

    Driver play;
    Neighbourhood world{play};
};

TEST_F(OnlinePlay, ALinkAndANameLeadToAMatchWhoseRoundsAreKept) {
    const online::Invitation invitation = world.lobby_of("Linh");
    join(invitation);
    EXPECT_TRUE(play.shows(invitation.lobby));
    EXPECT_EQ(play.host.lobby_shown, invitation);
    play.click("Copy link");
    EXPECT_EQ(play.host.clipboard(), "http://127.0.0.1:8080/?lobby=" + invitation.lobby);

    play.click("Ready");
    world.others_lose = true;
    wait_for("Mai wins the round");
    wait_for("You win!");
    EXPECT_EQ(play.storage.list(play::records_folder)->size(), 2U);

    play.click("Replay the last round");
    ASSERT_NE(dynamic_cast<app::ReplayScreen*>(&play.app->screen()), nullptr);
    EXPECT_TRUE(play.shows("Linh"));
    wait_for("Wins the round");
    play.keys({Button::Escape});
    play.click("Rematch");
    EXPECT_TRUE(play.shows("Mai won the match"));
    world.others.front().send(request::Ready{});
    wait_for_the_round();
    EXPECT_EQ(play.host.logged, "");
}

TEST_F(OnlinePlay, NothingIsDialledUntilAServerAndANameAreGiven) {
    play.start({.invitation = online::Invitation{FakeNetwork::address(), "ABCDE"}});
    play.frames(60);
    play.keys({Button::Escape});
    play.click("Online");
    answer("not an address");
    EXPECT_TRUE(play.shows("That is no address"));
    answer("127.0.0.1:8080");
    play.frames(60);
    EXPECT_EQ(world.network.dialled, 0);
    EXPECT_EQ(servers_file(), "");
    answer("Mai");
    EXPECT_EQ(world.network.dialled, 1);
}

TEST_F(OnlinePlay, TheGameConnectsAtTheStartUntilThePlayerGoesOffline) {
    connect();
    const online::Identity identity = online().client()->identity();
    play.restart();
    play.wait_until([&] { return online().up(); });
    EXPECT_EQ(online().client()->identity(), identity);

    for (const char* name : {"Online", "Account", "Go offline"}) play.click(name);
    const int dialled = world.network.dialled;
    play.restart();
    play.frames(60);
    EXPECT_EQ(world.network.dialled, dialled);
    for (const char* name : {"Online", "Connect"}) play.click(name);
    wait_for("Quick match");
    EXPECT_EQ(online().client()->identity(), identity);
}

TEST_F(OnlinePlay, TheOwnPieceAnswersInTheNextFrameUnderLag) {
    *world.weather = {.delay = Seconds(0.4), .jitter = Seconds(0.1)};
    begin_match();
    const Cell before = bounds(own_game().piece_cells()).low;
    play.tap(Button::Left);
    const Cell after = bounds(own_game().piece_cells()).low;
    EXPECT_EQ(std::abs(after.x - before.x) + std::abs(after.z - before.z), 1);
    play.frames(90);
    EXPECT_EQ(bounds(own_game().piece_cells()).low.x, after.x);
    EXPECT_EQ(bounds(own_game().piece_cells()).low.z, after.z);
}

TEST_F(OnlinePlay, ACutAndARestartBothLeadBackToTheRound) {
    begin_match();
    const online::RoundId id = round().id();
    play.tap(Button::Space);
    play.frames(30);
    world.weather->cut = true;
    wait_for("Reconnecting");
    world.weather->cut = false;
    wait_for_the_round();
    play.tap(Button::Space);
    play.frames(30);

    play.start();
    wait_for_the_round();
    EXPECT_EQ(round().id(), id);
    EXPECT_EQ(own_game().tally().placed, 2);
}

TEST_F(OnlinePlay, TheMenuDoesNotPauseAndLeavingAsksFirst) {
    begin_match();
    play.keys({Button::Escape});
    EXPECT_TRUE(play.shows("does not pause"));
    const Tick before = own_game().ticks();
    play.frames(30);
    EXPECT_GE(own_game().ticks(), before + 29);
    for (const char* name : {"Leave", "Stay"}) play.click(name);
    EXPECT_TRUE(play.app->screen().steering());

    play.keys({Button::Escape});
    for (const char* name : {"Leave", "Leave"}) play.click(name);
    wait_for("Quick match");
    EXPECT_EQ(world.others.front().round()->standing(1).value().exit, online::Exit::Left);
    EXPECT_EQ(play.host.lobby_shown, std::nullopt);
    EXPECT_EQ(play.host.logged, "");
}

TEST_F(OnlinePlay, AWinnerWhoHasLeftIsStillNamed) {
    begin_match();
    play.wait_until([&] {
        if (round().steerable()) round().apply(Command::Drop);
        return play.shows("Rematch");
    });
    world.others.front().send(request::Leave{});
    play.wait_until([&] { return online().lobby()->members.size() == 1; });
    EXPECT_TRUE(play.find("Linh wins"));
}

TEST_F(OnlinePlay, ARestartedServerSaysThatTheLobbyIsGone) {
    begin_match();
    world.network.restart();
    wait_for("Quick match");
    EXPECT_THAT(play.host.logged, HasSubstr("The lobby has closed"));
}

TEST_F(OnlinePlay, NamesStayText) {
    join(world.lobby_of("%s##x {} %n"), "{0}%d###y");
    EXPECT_TRUE(play.find("%s##x {} %n"));
    EXPECT_TRUE(play.find("{0}%d###y"));
    play.click("Ready");
    world.others_lose = true;
    wait_for("{0}%d###y wins the round");
    EXPECT_TRUE(play.find("%s##x {} %n"));
}

TEST_F(OnlinePlay, TheMakerPicksTheRulesAndTheBots) {
    connect();
    play.click("Make a lobby");
    wait_for("Copy link");
    for (const char* name : {"Add bot 1", "Add bot 2", "Add bot 3", "Remove Apprentice (bot)", "Change the rules"})
        play.click(name);
    const formats::RulesFile& flat = *formats::find_preset("standard-2d");
    play.click(flat.look.title);
    play.click("Start");
    wait_for_the_round();
    EXPECT_EQ(own_game().rules().size, flat.rules.size);
    for (const char* words : {"Dabbler (bot)", "Mason (bot)", "Target", "3 of 3 left"})
        EXPECT_TRUE(play.find(words)) << words;
}

TEST_F(OnlinePlay, ALatecomerWatchesAndPicksARoom) {
    const online::Invitation invitation = world.lobby_of("Linh");
    online::Client& second = world.add("Tam");
    second.send(request::JoinLobby{invitation.lobby});
    second.send(request::Ready{});
    play.start({.invitation = invitation});
    play.settle();
    answer("Mai");
    wait_for("Next room");
    EXPECT_FALSE(play.app->screen().steering());

    // The scoreboard, which is drawn last, has the large room's player on its left.
    const auto is_large = [&](const char* name) { return play.find(name).value().centre().x < 640; };
    EXPECT_TRUE(is_large("Linh"));
    play.click("Next room");
    EXPECT_TRUE(is_large("Tam"));
    play.click_at({1080, 340});
    EXPECT_TRUE(is_large("Linh"));
    second.send(request::Greet{online::Greeting::Wow});
    play.settle();
    EXPECT_EQ(online().greeting_of(second.lobby().value().you).english, "Wow!");

    world.others_lose = true;
    wait_for_the_round();
    EXPECT_EQ(round().entrants().size(), 3U);
}

TEST_F(OnlinePlay, AQuickMatchOffersABotWhenNobodyComes) {
    connect();
    for (const char* name : {"Quick match", "Cancel", "Quick match"}) play.click(name);
    wait_for("Play a bot");
    EXPECT_TRUE(play.shows("(bot)"));
    play.click("Play a bot");
    wait_for_the_round();
    EXPECT_GT(round().entrants().back().bot, 0);
}

TEST_F(OnlinePlay, AWrongCodeIsToldAndLeadsBack) {
    connect();
    play.click("Join a lobby");
    answer("ZZZZZ");
    wait_for("Quick match");
    EXPECT_THAT(play.host.logged, HasSubstr("No lobby has that code"));
}

TEST_F(OnlinePlay, ATokenCarriesThePlayerToAnotherDeviceAndAWrongOneLosesNothing) {
    connect();
    const std::string own_token = online().client()->identity().token;
    for (const char* name : {"Account", "Use another token"}) play.click(name);
    answer("0123");
    wait_for("Start as a new player");
    EXPECT_THAT(servers_file(), HasSubstr(own_token));

    const online::Client& phone = world.add("Linh");
    play.host.set_clipboard(phone.identity().token);
    for (const char* name : {"Use another token", "Paste", "Done"}) play.click(name);
    wait_for("Quick match");
    EXPECT_EQ(online().client()->identity(), phone.identity());
    EXPECT_THAT(servers_file(), HasSubstr(phone.identity().token));

    world.others.emplace_back(world.network.dialer(), FakeNetwork::address(), phone.identity());
    wait_for("another window or device");
    play.click("Play here instead");
    wait_for("Quick match");
}

TEST_F(OnlinePlay, DeletingAsksFirstAndLeavesNoToken) {
    connect();
    const std::string token = online().client()->identity().token;
    for (const char* name : {"Account", "Delete my data", "Cancel"}) play.click(name);
    EXPECT_THAT(servers_file(), HasSubstr(token));
    for (const char* name : {"Delete my data", "Delete it all"}) play.click(name);
    wait_for("Choose a server");
    EXPECT_THAT(servers_file(), testing::Not(HasSubstr(token)));
}

TEST_F(OnlinePlay, AServerThatDoesNotAnswerIsSaidSo) {
    world.network.kill();
    play.click("Online");
    answer("127.0.0.1:8080");
    answer("Mai");
    wait_for("cannot be reached");
    world.network.restart();
    wait_for("Quick match");
}

TEST_F(OnlinePlay, APadAloneGetsInAndOut) {
    play.start({.invitation = world.lobby_of("Linh")});
    play.keys({Button::PadUp, Button::PadA});
    wait_for("Copy link");
    play.keys({Button::PadA});
    wait_for_the_round();
    play.keys({Button::PadStart, Button::PadDown, Button::PadDown, Button::PadDown, Button::PadDown, Button::PadA});
    play.keys({Button::PadDown, Button::PadA});
    wait_for("Quick match");
    play.keys({Button::PadB});
    EXPECT_EQ(play.app->screen().name().english, "Title");
}

TEST_F(OnlinePlay, TheMouseAloneGetsInAndOut) {
    play.start({.invitation = world.lobby_of("Linh")});
    play.settle();
    play.click("Join");
    wait_for("Guest");
    play.click("Ready");
    wait_for_the_round();
    for (const char* name : {"Pause button", "Leave", "Leave", "Back"}) play.click(name);
    EXPECT_EQ(play.app->screen().name().english, "Title");
}

TEST(OnlineOnAPhone, AFingerAloneGetsInSteersAndGetsOut) {
    Phone phone({});
    Neighbourhood world(phone, phone.system);
    phone.app->launch({.invitation = world.lobby_of("Linh")});
    phone.settle();
    phone.tap_on("Join");
    phone.frames(10);
    phone.tap_on("Ready");
    const app::Online& online = phone.services().online;
    phone.wait_until([&] { return online.round() && online.round()->steerable(); });
    phone.tap_on("Touch hard_drop");
    EXPECT_EQ(phone.app->screen().own_game()->tally().placed, 1);
    for (const char* name : {"Touch pause", "Leave", "Leave", "Back"}) phone.tap_on(name);
    EXPECT_EQ(phone.app->screen().name().english, "Title");
}

TEST(OnlineReplay, ShowsEveryPlayerToTheRoundsEnd) {
    const std::string path = ROOMFALL_SOURCE_DIR "/tests/samples/records/online.json";
    const formats::Record record = formats::file_source(path, 1 << 20).and_then(formats::read_record).value();
    Driver play;
    play.app->go(app::route::Watch{record});
    play.settle();
    for (const formats::OnlineRival& rival : record.online.value().rivals)
        EXPECT_TRUE(play.find(ui::player_name(play.gui(), rival.name, rival.bot)));

    // One of them has won, whichever was first.
    for (int frame = 0; frame < 3000 && !play.shows("Winner") && !play.shows("Wins the round"); ++frame)
        play.frame(0.25);
    const bool first_won = play.shows("Wins the round");
    EXPECT_EQ(first_won, record.online.value().place == 1);
    play.tap(play.settings().controls.bindings[input::Action::Hold][0]);
    EXPECT_NE(play.shows("Wins the round"), play.shows("Winner"));
    EXPECT_FALSE(first_won && play.shows("Wins the round"));
}

TEST(KnownServers, TheFirstVersionOpens) {
    play::MemoryStorage storage;
    storage.write(app::known_servers_file,
                  formats::read_file(ROOMFALL_SOURCE_DIR "/tests/samples/servers-1.json", 1000).value());
    const app::KnownServers known = app::load_known_servers(storage).value();
    EXPECT_TRUE(known.connect);
    ASSERT_EQ(known.entries.size(), 2U);
    EXPECT_EQ(known.entries[0].address.text(), "https://games.example.org/roomfall/");
    EXPECT_EQ(known.entries[1].identity, (online::Identity{"second-token", "%s##x"}));
}

TEST_F(OnlinePlay, ATokenThatAnotherRunningCopyHasStoredIsKept) {
    const auto store_theirs = [](app::KnownServers& known) {
        known.put_first({{.host = "example.org"}, {"theirs", "Tam"}});
    };
    play.start({.invitation = world.lobby_of("Linh")});
    ASSERT_TRUE(app::change_known_servers(play.storage, store_theirs));
    play.click("Join");
    wait_for("Copy link");
    EXPECT_THAT(servers_file(), HasSubstr("theirs"));
    EXPECT_EQ(online().known().entries.size(), 2U);
}

TEST(KnownServers, ALaterReleasesFileIsLeftAndADamagedOneIsSetAside) {
    const auto connect = [](app::KnownServers& known) { known.connect = true; };
    play::MemoryStorage storage;
    storage.write(app::known_servers_file, R"({"version": 2})");
    EXPECT_FALSE(app::change_known_servers(storage, connect));
    EXPECT_EQ(storage.read(app::known_servers_file, 100).value(), R"({"version": 2})");

    storage.write(app::known_servers_file, R"({"vers)");
    EXPECT_TRUE(app::change_known_servers(storage, connect));
    EXPECT_TRUE(app::load_known_servers(storage).value().connect);
    EXPECT_EQ(storage.list({play::Area::Settings, ""}).value().size(), 2U);
}

}  // namespace
}  // namespace roomfall::test::online_play
