#include "app/screens/replay_screen.hpp"
#include "support/online_driver.hpp"
#include "support/plain_player.hpp"
#include "support/playing.hpp"

namespace roomfall::test::shared_play {
namespace {

class SharedTables : public testing::Test {
protected:
    SharedTables() {
        world.network.first_date = play.host.clock = 1'773'576'000;  // The daily game is ranked by its score.
        world.network.restart();
        play.services().online.connect(FakeNetwork::address(), {"", "Mai"});
        play.wait_until([&] { return play.services().online.up(); });
    }

    void wait_for(std::string_view words) {
        play.wait_until([&] { return play.shows(words); });
        play.settle();
    }
    void wait_for_a_game() {
        play.wait_until([&] { return play.app->screen().session() != nullptr && play.app->dialog() == nullptr; });
        play.frame();
    }
    void open_tables() {
        play.click("Online");
        play.click("Shared tables");
    }
    void add_row(const std::string& name, Score score) {
        server::Database& database = world.network.database();
        const server::PlayerId player = must(database.enrol(name, 0)).player.id;
        must(database.enter(player, 0, {"marathon", -score, score, 60, 0, name, marathon}));
    }

    Driver play;
    Neighbourhood world{play};
    std::string marathon = write_record(finished_game(formats::main_preset(), 1, 77));
};

TEST_F(SharedTables, TodaysGameIsPlayedFromItsTableAndRanksThere) {
    open_tables();
    wait_for("Nobody is in this table yet.");
    play.click("Play");
    wait_for_a_game();
    EXPECT_EQ(play.session().mode(), play::Mode::Daily);
    EXPECT_TRUE(play.shows("Shared · "));
    play.wait_out_the_count();
    lose(play);
    wait_for("Number 1 in the shared table!");
    play.let_go();
    play.keys({Button::Enter});
    play.click("Shared tables");
    wait_for("Mai");
    EXPECT_EQ(play.host.logged, "");
}

TEST_F(SharedTables, RowsComeInPagesAndCanBeWatchedAndRaced) {
    for (int row = 1; row <= 51; ++row) add_row("%s##" + std::to_string(row), 1000 - row);
    open_tables();
    play.click("Games");
    wait_for("%s##1");
    play.click("Next");
    wait_for("Rank 51");
    play.click("Rank 51");
    play.wait_until([&] { return dynamic_cast<app::ReplayScreen*>(&play.app->screen()) != nullptr; });
    play.keys({Button::Escape});
    play.click("Race 51");
    wait_for_a_game();
    ASSERT_NE(play.session().ghost(), nullptr);
    EXPECT_EQ(play.session().ghost()->record().summary.player, "%s##51");
    EXPECT_EQ(play.session().plan().setup.seed, 77);
    play.wait_out_the_count();
    lose(play);
    wait_for("its pieces were known beforehand");
}

TEST_F(SharedTables, AGameBeginsWithoutAServerThatDoesNotAnswer) {
    open_tables();
    world.network.worker_stuck = true;
    play.click("Play");
    wait_for("Waiting for the server");
    wait_for_a_game();
    play.wait_out_the_count();
    lose(play);
    wait_for("it began without the server");
}

TEST_F(SharedTables, AGameThatIsContinuedAfterARestartStillRanks) {
    open_tables();
    play.click("Games");
    play.click("Play");
    wait_for_a_game();
    play.keys({Button::Space, Button::Space});
    play.restart();
    play.click("Continue");
    wait_for_a_game();
    play.wait_out_the_count();
    lose(play);
    wait_for("Number 1 in the shared table!");
}

}  // namespace
}  // namespace roomfall::test::shared_play
