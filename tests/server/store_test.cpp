#include <sys/resource.h>

#include <csignal>
#include <set>

#include "core/rng.hpp"
#include "server/store/database.hpp"
#include "server/store/sql.hpp"
#include "support/results.hpp"

namespace roomfall::server {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr Date a_day = 86400;
constexpr Date spring = 1'773'480'000;  // 2026-03-14, in the morning.

formats::Record blank_record() { return {{.date = spring}, {formats::default_preset().rules, 1}}; }

formats::Record round_of(std::string first, std::vector<formats::OnlineRival> rivals) {
    formats::Record record = blank_record();
    record.summary.player = std::move(first);
    record.summary.occasion = formats::occasion::Versus{};
    record.setup.versus = true;
    record.online = formats::OnlineRound{.rivals = std::move(rivals)};
    return record;
}

struct Store : testing::Test {
    void reopen() {
        database.reset();
        database = must(Database::open(file));
    }
    PlayerId enrol(const std::string& name) const { return must(database->enrol(name, spring)).player.id; }
    Result<bool> score(PlayerId player, Score points, const std::string& table = "room") const {
        static const std::string text = write_record(blank_record());
        return database->enter(player, 0, {table, -points, points, 60, spring, "", text});
    }
    std::vector<std::string> names(const std::string& table = "room") const {
        std::vector<std::string> all;
        for (const online::TableRow& row : must(database->page(table, 1)).rows) all.push_back(row.name);
        return all;
    }
    std::string record_of(PlayerId player) const { return must(must(database->row_of(player, "room"))).record; }
    formats::Record served(const std::string& id) const {
        return must(formats::read_record({id, must(must(database->record(id)))}));
    }
    std::string bytes() const { return test::contents_of(file) + test::contents_of(file.string() + "-wal"); }

    test::ScratchFolder folder;
    std::filesystem::path file = folder / "roomfall.db";
    std::unique_ptr<Database> database = must(Database::open(":memory:"));
};

TEST(Glicko, GivesTheFiguresOfThePapersExample) {
    const std::array<RatedGame, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
    const Rating after = rated({1500, 200, 0.06}, games);
    EXPECT_NEAR(after.value, 1464.06, 0.02);  // The paper rounds as it goes.
    EXPECT_NEAR(after.deviation, 151.52, 0.01);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, DoubtGrowsWithRestUpToANewcomers) {
    EXPECT_NEAR(rested({1700, 50, 0.06}, 1).deviation, 51.07, 0.01);
    EXPECT_EQ(rested({1700, 50, 0.06}, 5000).deviation, 350);
    EXPECT_EQ(rested({1700, 50, 0.06}, 5000).value, 1700);
}

TEST_F(Store, AMatchMovesMoreAfterALongRest) {
    const auto last_gain = [&](Date rest) {
        const PlayerId ann = enrol("Ann");
        const PlayerId bao = enrol("Bao");
        for (int match = 0; match < 20; ++match)
            must(database->rate(match % 2 ? ann : bao, match % 2 ? bao : ann, spring));
        const double before = must(must(database->player(ann))).rating.value;
        const auto after = must(database->rate(ann, bao, spring + rest));
        EXPECT_EQ(must(must(database->player(bao))).rating.value, after[1].value);
        return after[0].value - before;
    };
    const double at_once = last_gain(0);
    EXPECT_GT(at_once, 0);
    EXPECT_GT(last_gain(300 * a_day), 2 * at_once);
}

TEST_F(Store, ATokenFindsItsPlayerAndIsNotInTheFile) {
    reopen();
    const std::string name = "'); DROP TABLE players;";
    const Database::Enrolled ann = must(database->enrol(name, spring));
    EXPECT_THAT(ann.token, testing::MatchesRegex("[0-9a-f]{32}"));
    EXPECT_THAT(bytes(), testing::AllOf(HasSubstr(name), Not(HasSubstr(ann.token))));
    reopen();
    EXPECT_EQ(must(must(database->find_player(' ' + ann.token + '\n'))).name, name);
    EXPECT_FALSE(must(database->find_player(ann.token.substr(1))));
    EXPECT_FALSE(must(database->find_player("")));
}

TEST_F(Store, APlayerHasOneRowWhichIsTheirBestAndTheEarlierOfEqualsLeads) {
    const PlayerId ann = enrol("Ann");
    const PlayerId bao = enrol("Bao");
    EXPECT_TRUE(must(score(ann, 100)));
    const std::string beaten = record_of(ann);
    EXPECT_TRUE(must(score(bao, 300)));
    EXPECT_FALSE(must(score(ann, 100)));
    EXPECT_TRUE(must(score(ann, 300)));
    EXPECT_THAT(names(), ElementsAre("Bao", "Ann"));
    EXPECT_FALSE(must(database->record(beaten)));
}

// Enough rows for spans to split, and then few enough for them to join.
TEST_F(Store, PagesAndRanksAgreeWithAPlainSort) {
    std::map<PlayerId, std::pair<Score, int>> best;  // Negated, and when.
    const auto check = [&] {
        std::set<std::pair<std::pair<Score, int>, PlayerId>> order;
        for (const auto& [player, key] : best) order.insert({key, player});
        std::int64_t place = 0;
        online::reply::Table page;
        for (const auto& [key, player] : order) {
            if (place % online::rows_in_a_page == 0) {
                page = must(database->page("room", static_cast<int>(place / online::rows_in_a_page) + 1, player));
                ASSERT_EQ(page.more, place + online::rows_in_a_page < std::ssize(order));
                ASSERT_EQ(must(page.own).rank, place + 1);
            }
            const online::TableRow& row = page.rows.at(place % online::rows_in_a_page);
            ASSERT_EQ(row.rank, ++place);
            ASSERT_EQ(row.name, std::to_string(player));
        }
    };
    Rng rng(1, Stream::Bot);
    constexpr int players = 2600;
    for (int player = 1; player <= players; ++player) enrol(std::to_string(player));
    for (int game = 0; game < 2 * players; ++game) {
        const PlayerId player = game % players + 1;
        const Score points = rng.below(game < players ? 40 : 400);
        if (must(database->enter(player, 0, {"room", -points, points}))) best[player] = {-points, game};
    }
    check();
    for (PlayerId player = 1; player <= players; ++player) {
        if (player % 10 == 0) continue;
        must(database->set_barred(player, true));
        best.erase(player);
        if (player == 1801) check();
    }
    check();
    EXPECT_THAT(must(database->page("room", std::numeric_limits<int>::max())).rows, IsEmpty());
}

TEST_F(Store, ANewOrRemovedNameShowsInTablesAndRecords) {
    const PlayerId ann = enrol("Ann");
    const PlayerId bao = enrol("Bao");
    must(score(bao, 100));
    const std::string round = must(database->store_round(round_of("Ann", {{"Mason", 3}, {"Bao"}}), {{ann, 0, bao}}));
    must(database->rename(bao, "Rude"));
    EXPECT_EQ(served(round), round_of("Ann", {{"Mason", 3}, {"Rude"}}));
    EXPECT_EQ(must(database->players_named("rUD")).at(0).id, bao);
    EXPECT_THAT(must(database->players_named("%")), IsEmpty());
    EXPECT_EQ(must(database->players_in(round)).at(1).id, bao);

    EXPECT_TRUE(must(database->remove_name(bao)));
    must(database->rename(bao, "RUDE"));
    EXPECT_THAT(names(), ElementsAre("Player 2"));
    EXPECT_EQ(served(record_of(bao)).summary.player, "Player 2");
    EXPECT_FALSE(must(database->remove_name(99)));
}

TEST_F(Store, ABarredPlayerIsHiddenUntilTheyAreLetBackAndARemovedRecordGoes) {
    const PlayerId ann = enrol("Ann");
    const PlayerId bao = enrol("Bao");
    must(score(ann, 200));
    must(score(bao, 100));
    const std::string record = record_of(ann);
    for (int twice = 0; twice < 2; ++twice) must(database->set_barred(ann, true));
    EXPECT_THAT(must(database->barred_players()), ElementsAre(ann));
    EXPECT_EQ(must(must(database->row_of(bao, "room"))).rank, 1);
    EXPECT_FALSE(must(database->record(record)));
    for (int twice = 0; twice < 2; ++twice) must(database->set_barred(ann, false));
    EXPECT_THAT(names(), ElementsAre("Ann", "Bao"));
    EXPECT_TRUE(must(database->remove_record(record)));
    EXPECT_FALSE(must(database->remove_record(record)));
    EXPECT_THAT(names(), ElementsAre("Bao"));
}

TEST_F(Store, NothingOfAForgottenPlayerIsLeftOnTheDisk) {
    reopen();
    const Database::Enrolled gone = must(database->enrol("Philippa", spring));
    const PlayerId id = gone.player.id;
    const PlayerId bao = enrol("Bao");
    must(score(id, 100));
    const std::string result = record_of(id);
    must(database->issue_ticket(id, "blitz-cross", 7, spring));
    const std::string together = must(database->store_round(round_of("Philippa", {{"Bao"}}), {{id, bao}}));
    const std::string alone = must(database->store_round(round_of("Philippa", {{"Mason", 3}}), {{id, 0}}));
    must(database->forget(id));

    EXPECT_FALSE(must(database->find_player(gone.token)));
    EXPECT_THAT(must(database->filled_tables()), IsEmpty());
    EXPECT_EQ(served(together), round_of("", {{"Bao"}}));
    for (const std::string& trace : {std::string("Philippa"), std::string("blitz-cross"), result, alone})
        EXPECT_EQ(bytes().find(trace), std::string::npos) << trace;
}

TEST_F(Store, WhatHasBeenKeptForLongEnoughGoes) {
    const PlayerId ann = enrol("Ann");
    const PlayerId idle = enrol("Idle");
    must(score(ann, 100));
    must(score(ann, 100, "daily-2026-03-14"));
    const std::string round = must(database->store_round(round_of("Ann", {{"Idle"}}), {{ann, idle}}));
    const TicketId ticket = must(database->issue_ticket(ann, "room", {}, spring)).id;
    const auto left_after = [&](int days) {
        must(database->heartbeat(spring + days * a_day));
        return std::array{must(database->find_ticket(ann, ticket, spring)).has_value(),
                          must(database->record(round)).has_value(), !names("daily-2026-03-14").empty(),
                          must(database->player(idle)).has_value()};
    };
    EXPECT_THAT(left_after(6), ElementsAre(true, true, true, true));
    EXPECT_THAT(left_after(8), ElementsAre(false, true, true, true));
    EXPECT_THAT(left_after(31), ElementsAre(false, false, true, true));
    EXPECT_THAT(left_after(91), ElementsAre(false, false, false, true));
    EXPECT_THAT(left_after(366), ElementsAre(false, false, false, false));
    EXPECT_THAT(names(), ElementsAre("Ann"));
}

TEST_F(Store, ATicketDoesNotAgeWhileTheServerIsDown) {
    reopen();
    must(database->heartbeat(spring));
    const PlayerId ann = enrol("Ann");
    const TicketId ticket = must(database->issue_ticket(ann, "room", {}, spring)).id;
    must(database->heartbeat(spring + 10));
    reopen();
    must(database->heartbeat(spring + 5000));
    EXPECT_EQ(must(must(database->find_ticket(ann, ticket, spring + 5003))).age.count(), 13);
}

// No file of this process can grow past that size while it lives.
class FullDisk {
public:
    explicit FullDisk(rlim_t size) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{size, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

TEST_F(Store, AFullDiskRefusesAResultAndLosesNoneThatWasStored) {
    reopen();
    const Database::Enrolled ann = must(database->enrol("Ann", spring));
    reopen();
    Score stored = 0;
    {
        const FullDisk full(300'000);
        while (stored < 100 && score(ann.player.id, stored + 1)) ++stored;
        EXPECT_THAT(stored, testing::AllOf(testing::Gt(0), testing::Lt(100)));
        EXPECT_TRUE(must(database->find_player(ann.token)));
    }
    // The files as a kill would leave them.
    folder.write("killed.db", test::contents_of(file));
    folder.write("killed.db-wal", test::contents_of(file.string() + "-wal"));
    EXPECT_EQ(must(must(Database::open(folder / "killed.db"))->page("room", 1)).rows.at(0).score, stored);
    EXPECT_TRUE(must(score(ann.player.id, stored + 1)));
}

TEST_F(Store, ABackupOpensAndOverwritesNothing) {
    must(score(enrol("Ann"), 100));
    must(database->back_up(file));
    EXPECT_THAT(error_of(database->back_up(file)), HasSubstr("is there already"));
    reopen();
    EXPECT_THAT(names(), ElementsAre("Ann"));
}

TEST_F(Store, TheFirstVersionOpens) {
    folder.write("roomfall.db", test::sample("server-1.sqlite"));
    reopen();
    const Player mai = must(must(database->find_player("0123456789abcdef0123456789abcdef")));
    EXPECT_THAT(names("daily-2026-12-29"), ElementsAre("Kestrel", "Mai"));
    const online::TableRow row = must(must(database->row_of(mai.id, "daily-2026-12-29")));
    EXPECT_EQ(served(row.record).summary.result.ticks, 729);
    EXPECT_EQ(must(must(database->find_ticket(mai.id, 55, row.date))).best, true);
    EXPECT_EQ(must(database->players_in("e2ead5bc1817758c22ed")).size(), 2);
    EXPECT_TRUE(served("e2ead5bc1817758c22ed").online);
    EXPECT_TRUE(must(score(mai.id, 100)));
}

TEST_F(Store, ALaterVersionOrAnotherFileIsRefusedAndLeftAlone) {
    reopen();
    database.reset();
    const auto refusal_after = [&](Sql::Statement change) {
        must(Sql::open(file.string()))->run_script(change);
        const std::string before = test::contents_of(file);
        std::string refusal = error_of(Database::open(file));
        EXPECT_EQ(test::contents_of(file), before);
        return refusal;
    };
    EXPECT_THAT(refusal_after("PRAGMA user_version = 2"), HasSubstr("a later release wrote it"));
    EXPECT_THAT(refusal_after("PRAGMA application_id = 5"), HasSubstr("not Roomfall's"));
    EXPECT_THAT(error_of(Database::open(folder.write("notes.db", test::repeated("words ", 200)))),
                HasSubstr("not a database"));
    EXPECT_THAT(error_of(Database::open(folder / "missing/roomfall.db")), HasSubstr("unable to open"));
}

}  // namespace
}  // namespace roomfall::server
