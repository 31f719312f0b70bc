// Connections, lobbies and quick matches, through real clients.

#include <gmock/gmock.h>
#include <set>

#include "support/lagging_match.hpp"
#include "support/results.hpp"

namespace roomfall::server {
namespace {

using online::Link;
using online::Refusal;
using test::Guest;
namespace asks = online::request;

online::reply::Lobby lobby_seen_by(const Guest& guest) { return test::must(guest->lobby()); }

class AtTheHub : public testing::Test {
protected:
    std::optional<Refusal> refusal_of(Guest& guest, online::Request request) {
        guest->send(std::move(request));
        crowd.run(0.2);
        return guest.take_refusal();
    }

    test::Crowd crowd{1, {.connections_per_address = 6, .lobbies = 2, .bots = 2}};
    Guest& an = crowd.add("An", 3);
    Guest& bo = crowd.add("Bo");
};

TEST_F(AtTheHub, ACodeLetsAFriendInAndTheMatchGoesToTwoWinsWithARematch) {
    EXPECT_EQ(refusal_of(an, asks::MakeLobby{test::brisk_rules()}), std::nullopt);
    const std::string code = lobby_seen_by(an).code;
    EXPECT_EQ(refusal_of(bo, asks::JoinLobby{"NOPE"}), Refusal::NoSuchLobby);
    EXPECT_EQ(refusal_of(bo, asks::JoinLobby{formats::lower_case(code)}), std::nullopt);
    EXPECT_GT(bo->rules().rules.lock_limit, 0);
    EXPECT_EQ(bo->rules().rules.size, test::brisk_rules().rules.size);
    std::set<std::uint64_t> seeds;
    for (int match = 0; match < 2; ++match) {
        ASSERT_TRUE(crowd.begin_match() && crowd.finish_match());
        EXPECT_EQ(lobby_seen_by(bo).winner, lobby_seen_by(an).you);
        EXPECT_EQ(lobby_seen_by(bo).members.at(0).wins, 2);
    }
    for (const auto& round : bo.rounds) seeds.insert(round->record().setup.seed);
    EXPECT_EQ(seeds.size(), 4);
}

TEST_F(AtTheHub, ALatecomerWatchesAndPlaysFromTheNextRound) {
    crowd.gather(test::brisk_rules());
    ASSERT_TRUE(crowd.begin_match());
    crowd.run(6);
    Guest& cy = crowd.add("Cy");
    cy->send(asks::JoinLobby{"ROOM"});
    ASSERT_TRUE(crowd.run_until([&] { return cy.rounds.size() == 2; }));
    EXPECT_EQ(cy.rounds[0]->own_seat(), std::nullopt);
    EXPECT_EQ(cy.rounds[0]->record(0), an.rounds[0]->record());
    EXPECT_EQ(cy.rounds[1]->own_seat(), 2);
}

TEST_F(AtTheHub, WhoeverFindsEverySeatTakenWatches) {
    Guest& cy = crowd.add("Cy");
    crowd.gather(test::brisk_rules(), 2);
    EXPECT_TRUE(lobby_seen_by(cy).members.at(2).watching);
    EXPECT_EQ(refusal_of(cy, asks::Watch{false}), Refusal::LobbyFull);
    EXPECT_EQ(refusal_of(bo, asks::Watch{true}), std::nullopt);
    EXPECT_EQ(refusal_of(cy, asks::Watch{false}), std::nullopt);
}

TEST_F(AtTheHub, OnlyTheMakerChangesTheLobbyAndTheNextTakesOver) {
    crowd.gather(test::brisk_rules());
    for (const online::Request& request : std::vector<online::Request>{asks::AddBot{}, asks::Start{}, asks::Remove{1},
                                                                       asks::SetRules{test::preset("cross")}})
        EXPECT_EQ(refusal_of(bo, request), Refusal::NotAllowed);
    refusal_of(an, asks::Leave{});
    EXPECT_FALSE(an->lobby());
    EXPECT_EQ(refusal_of(bo, asks::SetRules{test::preset("cross")}), std::nullopt);
    EXPECT_EQ(bo->rules().name, "cross");
    refusal_of(bo, asks::Leave{});
    EXPECT_EQ(crowd.network.metric("roomfall_lobbies"), 0);
}

TEST_F(AtTheHub, SomeoneWhoIsRemovedCannotComeBack) {
    crowd.gather(test::brisk_rules());
    refusal_of(an, asks::Remove{lobby_seen_by(bo).you});
    EXPECT_FALSE(bo->lobby());
    EXPECT_EQ(refusal_of(bo, asks::JoinLobby{"ROOM"}), Refusal::Removed);
    EXPECT_EQ(lobby_seen_by(an).members.size(), 1);
}

TEST_F(AtTheHub, ALobbyWaitsSomeMinutesForAMakerWhoIsSendingTheLink) {
    refusal_of(an, asks::MakeLobby{test::brisk_rules(), "ROOM"});
    const online::Identity identity = an->identity();
    crowd.open(an, identity);
    an.frozen = true;
    crowd.run(120);
    EXPECT_EQ(refusal_of(bo, asks::JoinLobby{"ROOM"}), std::nullopt);
    EXPECT_FALSE(lobby_seen_by(bo).members.at(0).present);
    crowd.run(200);
    EXPECT_EQ(lobby_seen_by(bo).members.size(), 1);
}

TEST_F(AtTheHub, LimitsAreRefusedAtOnce) {
    formats::RulesFile huge = test::preset("room");
    huge.rules.size = {32, 32, 60};
    EXPECT_EQ(refusal_of(an, asks::MakeLobby{huge}), Refusal::CostlyRules);
    EXPECT_EQ(refusal_of(an, asks::MakeLobby{test::brisk_rules(), "", 9}), Refusal::NotAllowed);
    for (Guest* guest : {&an, &bo}) EXPECT_EQ(refusal_of(*guest, asks::MakeLobby{test::brisk_rules()}), std::nullopt);
    EXPECT_EQ(refusal_of(crowd.add("Cy"), asks::MakeLobby{test::brisk_rules()}), Refusal::ServerFull);
    for (int bots = 0; bots < 3; ++bots) refusal_of(an, asks::AddBot{1});
    EXPECT_EQ(refusal_of(an, asks::Start{}), Refusal::ServerFull);
    for (int more = 0; more < 3; ++more) crowd.add("More");
    EXPECT_EQ(refusal_of(crowd.add("One too many"), asks::Ping{}), Refusal::ServerFull);
    EXPECT_EQ(crowd.network.metric("roomfall_players"), 6);
    crowd.run(3);
    EXPECT_EQ(an->players_online(), 6);
}

TEST_F(AtTheHub, GreetingsReachEveryoneButNotInAStream) {
    crowd.gather(test::brisk_rules());
    bo.replies.clear();
    for (int i = 0; i < 10; ++i) an->send(asks::Greet{online::Greeting::GoodLuck});
    crowd.run(1);
    ASSERT_EQ(bo.replies.size(), 1);
    EXPECT_EQ(std::get<online::reply::Greeted>(bo.replies[0]).greeting, online::Greeting::GoodLuck);
}

TEST_F(AtTheHub, AQuickMatchIsBegunBeforeTheRivalIsNamedAndLeavingLosesIt) {
    for (Guest* guest : {&an, &bo}) (*guest)->send(asks::QuickMatch{});
    ASSERT_TRUE(crowd.run_until([&] { return an->lobby().has_value(); }, Seconds(1)));
    EXPECT_TRUE(an.in_a_match());
    an->send(asks::Leave{});
    crowd.run(5);
    EXPECT_EQ(an->rating(), 1338);
    EXPECT_EQ(bo->rating(), 1662);
    EXPECT_EQ(lobby_seen_by(bo).winner, lobby_seen_by(bo).you);
}

TEST_F(AtTheHub, AQuickMatchPairsNearRatingsFirst) {
    Guest& cy = crowd.add("Cy");
    crowd.run(0.2);
    const auto id_of = [&](const Guest& guest) {
        return test::must(test::must(crowd.network.database().find_player(guest->identity().token))).id;
    };
    const PlayerId loser = test::must(crowd.network.database().enrol("Loser", 0)).player.id;
    test::must(crowd.network.database().rate(id_of(bo), loser, crowd.network.date()));
    crowd.open(bo, bo->identity());
    crowd.run(0.2);
    for (Guest* guest : {&an, &bo, &cy}) (*guest)->send(asks::QuickMatch{});
    crowd.run(1);
    EXPECT_EQ(lobby_seen_by(an).code, lobby_seen_by(cy).code);
    EXPECT_TRUE(bo->seeking());
}

TEST_F(AtTheHub, WhenNobodyComesABotIsOfferedAndTheMatchIsNotRated) {
    an->send(asks::QuickMatch{});
    crowd.run(9);
    EXPECT_EQ(test::must(an->seeking()).bot, 0);
    crowd.run(2);
    EXPECT_EQ(refusal_of(an, asks::AddBot{test::must(an->seeking()).bot}), std::nullopt);
    EXPECT_EQ(an.round().entrants().at(1).bot, 2);
    EXPECT_FALSE(lobby_seen_by(an).rated);
    EXPECT_EQ(crowd.network.metric("roomfall_seeking"), 0);
}

TEST_F(AtTheHub, ATokenCarriesThePlayerToAnotherDevice) {
    crowd.gather(test::brisk_rules());
    Guest& elsewhere = crowd.add("");
    crowd.open(elsewhere, {an->identity().token, "Other name"});
    crowd.run(1);
    EXPECT_EQ(elsewhere->identity().name, "An");
    EXPECT_EQ(lobby_seen_by(elsewhere).you, 1);
    EXPECT_EQ(an->refusal(), Refusal::Replaced);
}

TEST_F(AtTheHub, AGuessedTokenAnOldGameAndABarredPlayerAreToldSoAndDoNotTryAgain) {
    Guest& guesser = crowd.add("");
    crowd.open(guesser, {"' OR 1=1 --", "An"});
    Guest& old = crowd.add("Old");
    old.tamper = [](online::Request& request) { std::get<asks::Hello>(request).version = 0; };
    crowd.run(1);
    test::must(
        crowd.network.database().set_barred(test::must(crowd.network.database().players_named("Bo")).at(0).id, true));
    const int dialled = crowd.network.dialled;
    crowd.run(30);
    EXPECT_EQ(guesser->refusal(), Refusal::UnknownToken);
    EXPECT_EQ(old->refusal(), Refusal::OldClient);
    EXPECT_EQ(bo->refusal(), Refusal::Barred);
    EXPECT_EQ(an->link(), Link::Up);
    EXPECT_EQ(crowd.network.dialled, dialled);
}

TEST_F(AtTheHub, ANameIsOneTidyLineAndIsNeverLogged) {
    crowd.gather(test::brisk_rules());
    refusal_of(an, asks::Rename{"  <b>{}%s\n\x1b[2J" + std::string(100, 'x')});
    const std::string name = lobby_seen_by(bo).members.at(0).name;
    EXPECT_THAT(name, testing::StartsWith("<b>{}%s"));
    EXPECT_EQ(name, formats::tidy_line(name, 24));
    EXPECT_THAT(crowd.network.log, testing::AllOf(testing::Not(testing::IsEmpty()),
                                                  testing::Each(testing::Not(testing::HasSubstr("<b>")))));
}

TEST_F(AtTheHub, AfterARestartClientsComeBackByThemselvesAsTheSamePlayers) {
    crowd.gather(test::brisk_rules());
    const online::Identity identity = an->identity();
    crowd.network.kill();
    crowd.run(5);
    EXPECT_EQ(an->link(), Link::Connecting);
    crowd.network.restart();
    crowd.run(3);
    EXPECT_EQ(an->link(), Link::Up);
    EXPECT_EQ(an->identity(), identity);
    EXPECT_FALSE(an->lobby());
}

}  // namespace
}  // namespace roomfall::server
