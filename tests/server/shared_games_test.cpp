#include "online/shared_games.hpp"

#include "play/storage/memory_storage.hpp"
#include "support/fake_network.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::online {
namespace {

using test::must;
using Fate = SharedStatus::Kind;

struct SharedGame : testing::Test {
    SharedGame() {
        network.first_date = 1'773'576'000;  // The daily game is ranked by its score.
        network.restart();
        start_program();
    }

    void start_program() {
        client = std::make_unique<Client>(network.dialer(weather), test::FakeNetwork::address(),
                                          client ? client->identity() : Identity{"", "Ann"});
        games = std::make_unique<SharedGames>(
            storage, [this] { return client.get(); }, [this] { return network.date(); });
        session.reset();
        pass(Seconds(1));
    }
    void pass(Seconds span, Seconds step = Seconds(0.1)) {
        for (const Seconds end = network.now() + span; network.now() < end;) {
            network.run_to(network.now() + std::min(step, span));
            client->update(network.now());
            for (const Reply& reply : client->take_replies()) games->hear(reply);
            games->update(session, network.now());
        }
    }
    void begin(play::Plan plan = play::Plan::game(test::preset("standard-2d"), 1)) {
        if (games->ask_ticket(plan)) {
            while (games->awaits_ticket()) pass(Seconds(0.1));
            games->use_ticket(plan);
        }
        session = std::make_shared<play::Session>(std::move(plan), network.date());
        games->update(session, network.now());
    }
    void play(int seconds) {
        for (const Tick end = session->game().ticks() + seconds * ticks_per_second; session->game().ticks() < end;) {
            const Tick before = session->game().ticks();
            test::play_plainly(*session, 1, 8);
            ASSERT_FALSE(session->ended());
            pass(seconds_in(session->game().ticks() - before));
        }
    }
    Fate end() {
        session->give_up();
        pass(Seconds(1));
        return games->status().kind;
    }
    std::size_t rows(const std::string& table = "standard-2d") {
        return must(network.database().page(table, 1)).rows.size();
    }
    std::size_t slips() const { return must(storage.list({play::Area::Data, "outbox"})).size(); }

    test::FakeNetwork network;
    std::shared_ptr<test::Weather> weather = std::make_shared<test::Weather>(test::Weather{.delay = Seconds(0.15)});
    play::MemoryStorage storage;
    std::unique_ptr<Client> client;
    std::unique_ptr<SharedGames> games;
    std::shared_ptr<play::Session> session;
};

TEST_F(SharedGame, BeginsWithTheServersSeedAndRanks) {
    begin();
    EXPECT_NE(session->plan().setup.seed, 1);
    play(12);
    EXPECT_EQ(games->status().kind, Fate::Playing);
    EXPECT_EQ(end(), Fate::Ranked);
    EXPECT_EQ(games->status().rank, 1);
    EXPECT_EQ(rows(), 1);
    EXPECT_EQ(slips(), 0);
}

TEST_F(SharedGame, SaysWhyItRanksAtHomeOnly) {
    const auto fate_of = [&](play::Plan plan) {
        begin(std::move(plan));
        play(1);
        return end();
    };
    formats::RulesFile rules = test::preset("standard-2d");
    games->keep_seed(7);
    EXPECT_EQ(fate_of(play::Plan::game(rules, 7)), Fate::KnownSeed);
    EXPECT_EQ(session->plan().setup.seed, 7);
    EXPECT_EQ(fate_of(play::Plan::race(test::finished_game(rules, 3))), Fate::KnownSeed);
    EXPECT_EQ(fate_of(play::Plan::daily(formats::day_of(network.date()) - std::chrono::days(3))), Fate::OldDaily);

    begin();
    play(1);
    session->mark_unranked();
    EXPECT_EQ(end(), Fate::None);
    begin();
    play(1);
    LiveRules live = session->game().live();
    live.scoring = Scoring::Modern;
    session->change_rules(live);
    EXPECT_EQ(end(), Fate::RulesChanged);
    begin();
    play(1);
    pass(Seconds(400), Seconds(1));
    EXPECT_EQ(end(), Fate::TooLate);

    weather->cut = true;
    EXPECT_EQ(fate_of(play::Plan::game(rules, 1)), Fate::NoTicket);
    rules.rules.lock_delay += 1;
    EXPECT_EQ(fate_of(play::Plan::game(rules, 1)), Fate::NoTable);
    EXPECT_EQ(rows(), 0);
    EXPECT_EQ(slips(), 0);
}

TEST_F(SharedGame, AResultThatCouldNotBeSentGoesAtTheNextStart) {
    begin();
    play(20);
    weather->cut = true;
    play(3);
    end();
    pass(Seconds(10));
    EXPECT_EQ(games->status().kind, Fate::Waiting);
    pass(std::chrono::hours(48), std::chrono::hours(1));
    EXPECT_EQ(rows(), 0);

    weather->cut = false;
    start_program();
    pass(Seconds(1));
    const SharedGames::News news = games->take_news();
    ASSERT_EQ(news.size(), 1);
    EXPECT_EQ(news[0].second.kind, Fate::Ranked);
    EXPECT_EQ(rows(), 1);
    EXPECT_EQ(slips(), 0);
}

TEST_F(SharedGame, OutlastsAServerThatIsDownForMostOfIt) {
    begin();
    network.kill();
    play(30);
    EXPECT_EQ(end(), Fate::Waiting);
    pass(std::chrono::hours(3), std::chrono::minutes(10));
    network.restart();
    pass(Seconds(20));
    EXPECT_EQ(games->status().kind, Fate::Ranked);
}

TEST_F(SharedGame, EachSavedDailyGameKeepsItsOwnTicket) {
    const play::Plan daily = play::Plan::daily(formats::day_of(network.date()));
    begin(daily);
    play(20);
    const formats::Record saved = session->saved_record(network.date());
    begin(daily);
    play(1);

    start_program();
    begin(play::Plan::resume(saved));
    play(1);
    EXPECT_EQ(end(), Fate::Ranked);
    EXPECT_EQ(rows("daily-2026-03-15"), 1);
}

TEST(Outbox, OpensItsFirstVersionAndKeepsWhatItCannotRead) {
    play::MemoryStorage storage;
    const play::Place folder{play::Area::Data, "outbox"};
    const std::string sample = test::sample("outbox-1.json");
    must(storage.write(folder / "sample.json", sample));
    must(storage.write(folder / "cut.json", sample.substr(0, 100)));
    must(storage.write(folder / "later.json", test::replaced(sample, "\"version\": 1", "\"version\": 2")));
    Outbox outbox(storage);
    outbox.refresh(0);
    ASSERT_EQ(outbox.slips().size(), 1);
    const Slip& slip = outbox.slips()[0];
    EXPECT_EQ(must(formats::read_record({"", slip.record})).setup.seed, slip.ticket.seed);
    EXPECT_THAT(outbox.take_notices(), testing::ElementsAre(testing::HasSubstr("cut.json")));
    EXPECT_THAT(must(storage.list(folder)), testing::AllOf(testing::SizeIs(3), testing::Contains("later.json")));
}

}  // namespace
}  // namespace roomfall::online
