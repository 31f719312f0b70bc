#include <set>
#include "online/shared_table.hpp"
#include "play/round/playhead.hpp"
#include "play/rules/daily.hpp"
#include "server/tables/answer.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::server {
namespace {

using online::Refusal;
using test::must;

constexpr Date noon = 1'773'576'000;  // Of 2026-03-15, whose daily game is ranked by its score.
constexpr Tick one_second = ticks_per_second;

struct Tables : testing::Test {
    template <typename Reply>
    Reply ask(const online::Request& request) {
        return std::get<Reply>(must(answer(*database, player, request, now)));
    }
    void take_ticket(const std::string& table = "standard-2d") {
        ticket = ask<online::reply::Ticket>(online::request::AskTicket{table});
        issued = now;
    }
    play::Plan plan() const {
        const online::SharedTable table = must(online::find_shared_table(ticket.table));
        return table.day ? play::Plan::daily(*table.day) : play::Plan::game(table.rules, ticket.seed);
    }
    // Of about that many seconds. The clock moves on to its end.
    formats::Record play(int seconds, play::Plan wanted) {
        play::Session session(std::move(wanted));
        while (session.game().ticks() < seconds * one_second && !session.ended()) test::play_plainly(session, 1, 30);
        session.give_up();
        now = issued + session.game().ticks() / one_second + 1;
        return session.record(0);
    }
    formats::Record play(int seconds = 20) { return play(seconds, plan()); }
    // Up to a tick, as if the game had gone at that speed. The clock is left at the last.
    void stamp(const formats::Record& record, Tick last, double speed = 1) {
        for (Tick tick = online::stamp_interval; tick <= last; tick += online::stamp_interval) {
            now = issued + static_cast<Date>(online::seconds_in(tick).count() / speed);
            const online::request::Stamp sent{ticket.ticket, tick, online::stamp_digest(record.steps, tick)};
            EXPECT_FALSE(answer(*database, player, sent, now));
        }
    }
    // "ranked", or why not.
    std::string submit(const std::string& text) {
        const online::Reply reply = must(answer(*database, player, online::request::Submit{ticket.ticket, text}, now));
        const auto* refused = std::get_if<online::reply::NotRanked>(&reply);
        return refused != nullptr ? refused->message : "ranked";
    }
    std::string submit(const formats::Record& record) { return submit(write_record(record)); }
    online::reply::Table table() { return ask<online::reply::Table>(online::request::AskTable{ticket.table}); }

    std::unique_ptr<Database> database = must(Database::open(":memory:"));
    Date now = noon;
    Date issued = 0;
    PlayerId player = must(database->enrol("Ann", now)).player.id;
    online::reply::Ticket ticket;
};

TEST_F(Tables, EveryListedTableGivesTicketsAndNoOtherDoes) {
    const std::vector<std::string> names = ask<online::reply::Tables>(online::request::AskTables{}).names;
    EXPECT_THAT(names, testing::IsSupersetOf({"marathon", "room", "sprint-cross", "blitz-marathon", "dig-modern-2d"}));
    EXPECT_EQ(names.front(), "daily-2026-03-15");
    std::set<std::uint64_t> seeds;
    for (const std::string& name : names) {
        take_ticket(name);
        seeds.insert(ticket.seed);
    }
    EXPECT_GE(seeds.size(), names.size() - 1);
    for (const char* name : {"mixed", "Marathon", "5x5x12-3fa9c1d0", "daily-", "daily-2026-13-01", ""}) {
        EXPECT_EQ(ask<online::reply::Refused>(online::request::AskTicket{name}).why, Refusal::NotFound) << name;
        EXPECT_FALSE(must(table_page(*database, name, 1))) << name;
    }
}

TEST_F(Tables, AResultRanksOnceUnderTheServersNameAndDateAndReplays) {
    take_ticket();
    formats::Record record = play();
    record.summary.player = "Somebody else";
    record.look.title = "An advertisement";
    for (int twice = 0; twice < 2; ++twice) {
        const auto ranked = ask<online::reply::Ranked>(online::request::Submit{ticket.ticket, write_record(record)});
        EXPECT_TRUE(ranked.best && ranked.rank == 1);
    }
    EXPECT_EQ(submit(play(40)), "ranked");
    ASSERT_EQ(table().rows.size(), 1);
    const online::TableRow row = table().rows[0];
    EXPECT_EQ(row.ticks, record.summary.result.ticks) << "a ticket is used once";

    const std::string text = ask<online::reply::RecordText>(online::request::AskRecord{row.record}).text;
    const formats::Record served = must(formats::read_record({"", text}));
    EXPECT_EQ(served.summary.player, "Ann");
    EXPECT_GT(served.summary.date, noon);
    EXPECT_EQ(served.look, test::preset("standard-2d").look);
    play::Playhead playhead(served);
    playhead.play_to_end();
    EXPECT_EQ(playhead.mismatch(), std::nullopt);
}

TEST_F(Tables, AFalseResultWinsNothing) {
    using Change = std::function<void(formats::Record&)>;
    const std::vector<std::pair<Change, std::string>> cases{
        {[](auto& record) { record.summary.result.tally.score += 1; }, "claims a score"},
        {[](auto& record) { record.setup.seed += 1; }, "seed"},
        {[](auto& record) { record.setup.rules.lock_delay += 1; }, "rules"},
        {[](auto& record) { record.summary.result.ranked_rules.reset(); }, "rules"},
        {[](auto& record) { record.summary.ranked = false; }, "not a ranked game"},
        {[](auto& record) {
             record.setup.cubes = {{0, 0, 0}};
         },
         "prepared"},
        {[](auto& record) {
             record.steps.push_back({record.ticks(), Edit(edit::ClearRoom{})});
         },
         "edits"},
        {[](auto& record) { record.summary.result.ending = formats::Ending::Unfinished; }, "not ended"},
        {[](auto& record) { record.summary.result.ending = formats::Ending::Won; }, "another ending"},
        {[](auto& record) { record.summary.result.ticks = 1'000'000; }, "four hours"},
        {[](auto& record) {
             record.steps.insert(record.steps.begin(), 9000, {0, Command::Hold});
         },
         "too many"},
        {[&](auto&) { now = issued + 1; }, "faster than real time"}};
    for (const auto& [change, cause] : cases) {
        take_ticket();
        formats::Record record = play(6);
        change(record);
        EXPECT_THAT(submit(record), testing::HasSubstr(cause));
        EXPECT_EQ(submit(play(6)), "there is no such ticket");
    }
    take_ticket();
    EXPECT_THAT(submit("{"), testing::HasSubstr("its record"));
    take_ticket("sprint-standard-2d");
    EXPECT_THAT(submit(play(6)), testing::HasSubstr("not won"));
    EXPECT_THAT(must(database->filled_tables()), testing::IsEmpty());
}

TEST_F(Tables, AGameMayBeginAtAHigherSpeed) {
    take_ticket();
    play::Plan faster = plan();
    faster.setup.rules.live.speed = 3;
    EXPECT_EQ(submit(play(10, faster)), "ranked");
}

TEST_F(Tables, ATicketIsForItsPlayerAndOnlyTheLatestAreKept) {
    take_ticket();
    const formats::Record record = play(6);
    const PlayerId ann = std::exchange(player, must(database->enrol("Bao", now)).player.id);
    EXPECT_EQ(submit(record), "there is no such ticket");
    player = ann;
    for (int more = 1; more <= Database::most_tickets; ++more) {
        EXPECT_TRUE(must(database->find_ticket(ann, ticket.ticket, now)));
        ask<online::reply::Ticket>(online::request::AskTicket{"room"});
    }
    EXPECT_EQ(submit(record), "there is no such ticket");
}

TEST_F(Tables, TheDailyGameKeepsItsSeedIsOpenOnItsDayAndCannotBeCopied) {
    EXPECT_EQ(ask<online::reply::Refused>(online::request::AskTicket{"daily-2026-03-14"}).why, Refusal::NotAllowed);
    EXPECT_EQ(ask<online::reply::Refused>(online::request::AskTicket{"daily-2026-03-16"}).why, Refusal::NotAllowed);
    now = noon + 12 * 3600 + 300;
    take_ticket("daily-2026-03-15");
    EXPECT_EQ(ticket.seed, play::daily_seed(formats::day_of(noon)));
    const formats::Record record = play(6);
    EXPECT_EQ(submit(record), "ranked");
    EXPECT_EQ(must(table_names(*database, now)).back(), "daily-2026-03-15");

    player = must(database->enrol("Bao", now)).player.id;
    take_ticket("daily-2026-03-15");
    now += 10;
    EXPECT_EQ(submit(record), "it is another player's game");
}

TEST_F(Tables, AResultMustComeWithinTheSlack) {
    for (const int late : {0, 1}) {
        take_ticket();
        const formats::Record record = play();
        now = issued + record.ticks() * 5 / 4 / one_second + 300 + late;
        EXPECT_THAT(submit(record), testing::HasSubstr(late == 0 ? "ranked" : "it came after"));
    }
}

TEST_F(Tables, ALateResultCountsIfItsStampsVouchForNearlyAllOfIt) {
    const auto sent_late = [&](Tick unstamped, int days, bool altered = false) {
        take_ticket();
        const formats::Record record = play(30);
        formats::Record stamped = record;
        if (altered) stamped.steps.erase(stamped.steps.begin());
        stamp(stamped, record.ticks() - unstamped);
        now += days * 86400;
        // Too late to count.
        answer(
            *database, player,
            online::request::Stamp{ticket.ticket, record.ticks(), online::stamp_digest(record.steps, record.ticks())},
            now);
        return submit(record);
    };
    EXPECT_EQ(sent_late(4 * one_second, 6), "ranked");
    EXPECT_THAT(sent_late(15 * one_second, 1), testing::HasSubstr("it came after"));
    EXPECT_THAT(sent_late(0, 1, true), testing::HasSubstr("it came after"));
    EXPECT_EQ(sent_late(0, 8), "there is no such ticket");
}

TEST_F(Tables, SlowMotionIsRefusedEvenWithinTheSlackAndAPauseIsNot) {
    take_ticket();
    const formats::Record slow = play(40);
    stamp(slow, slow.ticks(), 0.5);
    EXPECT_THAT(submit(slow), testing::HasSubstr("fell behind the clock"));

    take_ticket();
    const formats::Record paused = play(40);
    issued += 200;
    stamp(paused, paused.ticks());
    EXPECT_EQ(submit(paused), "ranked");
}

}  // namespace
}  // namespace roomfall::server
