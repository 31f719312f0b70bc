// Rounds between real clients and the hub: lag, cuts, and cheats.

#include <gmock/gmock.h>

#include "support/lagging_match.hpp"
#include "support/results.hpp"

namespace roomfall::server {
namespace {

using online::Exit;
using test::Guest;

TEST(LaggingMatches, EndWithEveryoneAgreeing) {
    test::MatchTotals totals;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) test::play_lagging_match(seed, totals);
    EXPECT_THAT(totals.disagreements, testing::IsEmpty());
    EXPECT_EQ(totals.matches, 5);
    EXPECT_GT(totals.threats, 20);
    EXPECT_GT(totals.commands, 1000);
    EXPECT_EQ(totals.commands_unanswered, 0);
    EXPECT_EQ(totals.times_moved_back, 0);
}

// Two who can play on for minutes.
class TwoInARound : public testing::Test {
protected:
    void SetUp() override {
        crowd.gather(test::preset("standard-2d"));
        ASSERT_TRUE(crowd.begin_match());
        crowd.run(8);
    }

    // As the other player hears it.
    std::optional<Exit> exit_of_bo() const {
        const std::optional<online::Standing>& standing = an.rounds.at(0)->standing(1);
        return standing ? std::optional(standing->exit) : std::nullopt;
    }
    void expect_foul(const std::string& cause) {
        ASSERT_TRUE(crowd.run_until([&] { return an.round().result().has_value(); }, Seconds(200)));
        EXPECT_EQ(exit_of_bo(), Exit::Foul);
        EXPECT_EQ(test::must(an.round().standing(0)).exit, Exit::Won);
        EXPECT_THAT(crowd.network.log, testing::Contains(testing::HasSubstr(cause)));
        EXPECT_EQ(an.frames_waiting, 0);
    }
    void tamper_with_moves(const std::function<void(online::request::Moves&)>& change) {
        bo.tamper = [change](online::Request& request) {
            if (auto* moves = std::get_if<online::request::Moves>(&request)) change(*moves);
        };
    }
    void expect_agreement() {
        an.hands.reset();
        ASSERT_TRUE(crowd.run_until([&] { return an.round().result() && bo.round().result(); }));
        crowd.run(1);
        test::MatchTotals totals;
        for (const Guest* guest : {&an, &bo})
            EXPECT_EQ(disagreement(guest->round(), crowd.network.database(), totals), "");
    }

    const test::Weather far{Seconds(0.15)};
    test::Crowd crowd;
    Guest& an = crowd.add("An", 3, far);
    Guest& bo = crowd.add("Bo", 3, far);
};

TEST_F(TwoInARound, AfterACutOfTwentySecondsTheRoomHasWaitedAndGoesOn) {
    const Tick at_the_cut = bo.game().ticks();
    bo.weather->cut = true;
    crowd.run(20);
    EXPECT_TRUE(bo.round().waiting());
    EXPECT_LT(bo.game().ticks(), at_the_cut + 5 * ticks_per_second);
    EXPECT_TRUE(bo.round().apply(Command::Drop).empty());
    bo.weather->cut = false;
    crowd.run(15);
    EXPECT_EQ(exit_of_bo(), std::nullopt);
    EXPECT_TRUE(bo.round().steerable());
    EXPECT_EQ(bo.rounds.size(), 1);
    EXPECT_EQ(bo.times_moved_back, 0);
    EXPECT_EQ(an.frames_waiting, 0);
    expect_agreement();
}

TEST_F(TwoInARound, AfterAReloadThePlayerIsBackInTheSameRound) {
    const online::RoundId round = bo.round().id();
    bo.hands.reset();
    crowd.run(1);
    const Grid before = bo.game().grid();
    crowd.open(bo, bo->identity());
    ASSERT_TRUE(crowd.run_until([&] { return bo.rounds.size() == 2 && bo.round().steerable(); }, Seconds(3)));
    EXPECT_EQ(bo.round().id(), round);
    EXPECT_GT(before.count(), 0);
    EXPECT_EQ(bo.game().grid(), before);
    bo.hands.emplace(3);
    expect_agreement();
}

TEST_F(TwoInARound, ThreatsQueueWhileAPlayerIsAway) {
    an.hands.emplace(5);
    bo.frozen = true;
    const std::int64_t before = an.game().feats().attack;
    ASSERT_TRUE(crowd.run_until([&] { return an.game().feats().attack >= before + 2; }, Seconds(25)));
    an.frozen = true;
    crowd.run(1);
    const int threatening = bo.game().siege().threatening();
    bo.frozen = false;
    crowd.open(bo, bo->identity());
    crowd.run(1);
    EXPECT_GT(bo.game().siege().threatening(), threatening);
    an.frozen = false;
    expect_agreement();
}

TEST_F(TwoInARound, AbsencesAddUpToThirtySecondsAndThenForfeit) {
    for (const double away : {14, 12}) {
        bo.frozen = true;
        crowd.run(away);
        bo.frozen = false;
        crowd.run(3);
        EXPECT_TRUE(bo.round().steerable());
    }
    bo.frozen = true;
    crowd.run(3);
    EXPECT_EQ(exit_of_bo(), Exit::Absent);
    EXPECT_EQ(test::must(an.round().standing(0)).exit, Exit::Won);
}

TEST_F(TwoInARound, TheWinnerIsNamedByTheTickOfTheLossNotByWhoseNewsCameFirst) {
    const auto throw_away = [](Guest& guest) {
        while (!guest.game().ended() && guest.game().piece() != nullptr) guest.round().apply(Command::Drop);
    };
    an.hands.reset();
    bo.hands.reset();
    bo.weather->delay = Seconds(2);
    crowd.run(1);
    throw_away(bo);
    crowd.run(0.5);
    throw_away(an);
    ASSERT_TRUE(an.game().loss() != nullptr && bo.game().loss() != nullptr);
    ASSERT_TRUE(crowd.run_until([&] { return an.round().result().has_value(); }, Seconds(5)));
    EXPECT_EQ(test::must(an.round().standing(0)).exit, Exit::Won);
    EXPECT_EQ(an.round().record().summary.result.ending, formats::Ending::Won);
    EXPECT_EQ(an.round().record().ticks(), bo.game().ticks());
}

TEST_F(TwoInARound, SlowMotionForfeits) {
    bo.clock_rate = 0.7;
    ASSERT_TRUE(crowd.run_until([&] { return exit_of_bo().has_value(); }, Seconds(20)));
    EXPECT_EQ(exit_of_bo(), Exit::TooSlow);
}

TEST_F(TwoInARound, AFastClockIsAFoul) {
    bo.clock_rate = 1.5;
    expect_foul("ahead of the clock");
}

TEST_F(TwoInARound, AWithheldThreatIsAFoul) {
    an.hands.emplace(5);
    bo.censor = [](const online::Reply& reply) { return !std::holds_alternative<online::reply::Attack>(reply); };
    expect_foul("withheld a threat");
}

TEST_F(TwoInARound, AClaimToHaveWonIsAFoul) {
    tamper_with_moves([](auto& moves) { moves.steps += 'W'; });
    expect_foul("the referee's");
}

TEST_F(TwoInARound, ACommandThroughTheWallIsAFoul) {
    tamper_with_moves([](auto& moves) { moves.steps += moves.steps.empty() ? "" : "xxxxxxxxxxx"; });
    expect_foul("could not be carried out");
}

TEST_F(TwoInARound, MoreCommandsThanAHandCanGiveAreAFoul) {
    bo.hands.reset();
    crowd.run(1);
    tamper_with_moves([](auto& moves) { moves.steps = std::to_string(moves.tick) + test::repeated("Cc", 200); });
    expect_foul("could not be carried out");
}

TEST_F(TwoInARound, ARoomThatItsStepsDoNotGiveIsAFoul) {
    tamper_with_moves([](auto& moves) { moves.check ^= 1; });
    expect_foul("not the one that its steps give");
}

TEST_F(TwoInARound, AFloodIsCutOffAndCostsTheOtherNothing) {
    for (int i = 0; i < 5000; ++i) bo->send(online::request::Ping{});
    const std::int64_t before = crowd.network.metric("roomfall_messages_total");
    crowd.run(0.4);
    EXPECT_EQ(bo.take_refusal(), online::Refusal::Flood);
    EXPECT_LT(crowd.network.metric("roomfall_messages_total") - before, 2100);
    EXPECT_TRUE(an.round().steerable());
}

TEST_F(TwoInARound, OneWhoWatchesCannotMoveForAPlayer) {
    Guest& cy = crowd.add("Cy");
    cy->send(online::request::JoinLobby{"room", true});
    crowd.run(2);
    EXPECT_GT(cy.round().game(1).ticks(), bo.game().ticks() - ticks_per_second);
    cy->send(online::request::Moves{.round = cy.round().id(), .steps = "DDDDDDDDDDDDDDDDDDDD"});
    expect_agreement();
}

TEST_F(TwoInARound, ARoundsEndIsToldOnlyOnceItIsStored) {
    crowd.network.worker_stuck = true;
    bo->send(online::request::Leave{});
    crowd.run(3);
    EXPECT_EQ(exit_of_bo(), Exit::Left);
    EXPECT_FALSE(an.round().result());
    EXPECT_TRUE(crowd.network.hub().busy());
    crowd.network.worker_stuck = false;
    crowd.run(1);
    EXPECT_TRUE(test::must(crowd.network.database().record(test::must(an.round().result()).record)));
    EXPECT_EQ(test::must(an->lobby()).winner, test::must(an->lobby()).you);
}

TEST_F(TwoInARound, WhoeverIsForgottenIsNotNamedInTheRecord) {
    bo->send(online::request::Forget{});
    crowd.run(3);
    EXPECT_EQ(bo->link(), online::Link::Ended);
    EXPECT_EQ(bo->identity().token, "");
    const std::string text =
        test::must(test::must(crowd.network.database().record(test::must(an.round().result()).record)));
    EXPECT_THAT(text, testing::AllOf(testing::HasSubstr("\"An\""), testing::Not(testing::HasSubstr("\"Bo\""))));
}

TEST_F(TwoInARound, AServerThatIsClosingLetsTheMatchEndAndBeginsNoOther) {
    crowd.network.hub().begin_closing();
    bo.hands.reset();
    ASSERT_TRUE(crowd.finish_match());
    EXPECT_EQ(test::must(an->lobby()).rounds, 2);
    EXPECT_FALSE(crowd.begin_match());
    EXPECT_EQ(an.take_refusal(), online::Refusal::Closing);
    EXPECT_FALSE(crowd.network.hub().busy());
}

// Equal players with equal pieces attack on the same ticks, so every attack crosses another.
TEST(Attacks, ThatCrossOnTheWayCancel) {
    test::Crowd crowd;
    const Guest& an = crowd.add("An", 5, {Seconds(0.2)});
    const Guest& bo = crowd.add("Bo", 5, {Seconds(0.2)});
    crowd.gather(test::preset("standard-2d"));
    ASSERT_TRUE(crowd.begin_match());
    crowd.run(40);
    ASSERT_GT(an.game().feats().attack, 4);
    EXPECT_EQ(crowd.network.metric("roomfall_fouls_total"), 0);
    int threatened = 0;
    for (const Guest* guest : {&an, &bo}) {
        for (const Event& event : guest->round().take_events(1 - guest->seat()))
            threatened += std::holds_alternative<event::Threatened>(event) ? 1 : 0;
        threatened += guest->game().feats().rubble_left + guest->game().siege().threatening();
    }
    EXPECT_EQ(threatened, 0);
}

TEST(Attacks, GoToTheNextSeatThatIsStillIn) {
    test::Crowd crowd;
    const Guest& strong = crowd.add("Strong", 5);
    const Guest& next = crowd.add("Next");
    const Guest& last = crowd.add("Last");
    crowd.gather(test::preset("standard-2d"));
    ASSERT_TRUE(crowd.begin_match());
    ASSERT_TRUE(crowd.run_until([&] { return next.game().siege().threatening() > 0; }, Seconds(60)));
    EXPECT_EQ(last.game().siege().threatening(), 0);
    EXPECT_EQ(strong.round().target_of(0), 1);
    next->send(online::request::Leave{});
    EXPECT_TRUE(crowd.run_until([&] { return last.game().siege().threatening() > 0; }, Seconds(60)));
    EXPECT_EQ(strong.round().target_of(0), 2);
}

}  // namespace
}  // namespace roomfall::server
