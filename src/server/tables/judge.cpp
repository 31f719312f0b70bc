#include "server/tables/judge.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "online/shared_table.hpp"
#include "play/round/playhead.hpp"
#include "play/rules/table_name.hpp"

namespace roomfall::server {
namespace {

using online::Refusal;

// Over the whole game. It is far more than keys that repeat at once give, and makes a replay's cost wait for real time.
constexpr Tick most_steps_a_tick = 4;
constexpr Tick steps_in_hand = 1000;

// Dates are in whole seconds, and no two clocks run quite alike.
bool is_too_soon(const Ticket& ticket, Tick ticks, Date now) {
    return online::seconds_in(ticks) * 0.99 > std::chrono::seconds(now - ticket.issued + 2);
}

std::optional<Objection> object_to_form(const Ticket& ticket, const formats::Record& record) {
    const formats::Summary& summary = record.summary;
    const Tick ticks = summary.result.ticks;
    const auto no = [](std::string message) { return Objection{Refusal::FalseResult, std::move(message)}; };
    if (ticks > online::longest_shared_game) return no("it is longer than four hours");
    if (std::ssize(record.steps) > most_steps_a_tick * ticks + steps_in_hand) return no("it has too many commands");
    if (summary.result.ending == formats::Ending::Unfinished) return no("it has not ended");
    if (!summary.ranked) return no("it is not a ranked game");
    if (record.setup.seed != ticket.seed) return no("its seed is not the ticket's");
    if (play::table_name(play::table_name(record.setup.rules), summary.occasion) != ticket.table ||
        play::table_name(record.setup.rules, summary.result.ranked_rules, summary.occasion) != ticket.table)
        return no("its rules are not those of " + ticket.table);
    return std::nullopt;
}

std::optional<Objection> object_to_time(const Ticket& ticket, const formats::Record& record, Date now) {
    const Tick ticks = record.summary.result.ticks;
    if (is_too_soon(ticket, ticks, now)) return Objection{Refusal::FalseResult, "it was played faster than real time"};
    const Ticket::Stamp& stamp = ticket.stamp;
    if (stamp.pauses > online::pauses_allowed(ticks))
        return Objection{Refusal::TooLate, fmt::format("it fell behind the clock {} times", stamp.pauses)};
    const bool vouched_for = stamp.tick <= ticks && ticks - stamp.tick <= online::unstamped_allowed(ticks) &&
                             online::stamp_digest(record.steps, stamp.tick) == stamp.digest;
    if (ticket.age > online::time_allowed(ticks) && !vouched_for) {
        return Objection{Refusal::TooLate, fmt::format("it came after {} seconds, and {:.0f} were allowed",
                                                       ticket.age.count(), online::time_allowed(ticks).count())};
    }
    return std::nullopt;
}

formats::Record restated(const online::SharedTable& table, formats::Record sent, Date now) {
    formats::Record record{{.date = now, .rules_name = table.rules.name, .result = sent.summary.result},
                           {table.rules.rules, sent.setup.seed},
                           formats::without_paths(table.rules.look),
                           std::move(sent.steps)};
    record.setup.rules.live.speed = sent.setup.rules.live.speed;
    if (table.day) {
        record.summary.occasion = formats::occasion::Daily{*table.day};
        // The ticket's grace may have let it begin before its day.
        record.summary.date = std::max(now, formats::start_of(*table.day));
    }
    return record;
}

}  // namespace

std::optional<Ticket::Stamp> judge_stamp(const Ticket& ticket, const online::request::Stamp& stamp, Date now) {
    constexpr std::size_t digest_size = 16;
    if (ticket.best || stamp.tick <= ticket.stamp.tick || stamp.tick > online::longest_shared_game ||
        stamp.digest.size() != digest_size || is_too_soon(ticket, stamp.tick, now) ||
        ticket.age > online::time_allowed(stamp.tick))
        return std::nullopt;
    const auto behind = std::chrono::floor<std::chrono::seconds>(ticket.age - online::seconds_in(stamp.tick));
    if (behind < ticket.stamp.behind + online::shortest_pause)
        return Ticket::Stamp{stamp.tick, stamp.digest, ticket.stamp.behind, ticket.stamp.pauses};
    return Ticket::Stamp{stamp.tick, stamp.digest, behind, ticket.stamp.pauses + 1};
}

tl::expected<Entry, Objection> judge_result(const Ticket& ticket, const std::string& text, Date now) {
    const auto no = [](std::string message) {
        return tl::make_unexpected(Objection{Refusal::FalseResult, std::move(message)});
    };
    const std::optional<online::SharedTable> table = online::find_shared_table(ticket.table);
    if (!table) return no("its table is closed");
    if (text.size() > online::max_request_bytes) return no("its record is too large");
    Result<formats::Record> sent = formats::read_record({"its record", text});
    if (!sent) return no(sent.error().message);
    if (std::optional<Objection> objection = object_to_form(ticket, *sent)) return tl::make_unexpected(*objection);
    if (std::optional<Objection> objection = object_to_time(ticket, *sent, now)) return tl::make_unexpected(*objection);

    const formats::Record record = restated(*table, std::move(*sent), now);
    const std::optional<std::int64_t> cost = play::rank_cost(record.setup.rules, record.summary);
    if (!cost) return no("a race that was not won has no rank");
    play::Playhead playhead(record);
    playhead.play_to_end();
    if (const std::optional<std::string> mismatch = playhead.mismatch()) return no(*mismatch);

    const formats::Outcome& result = record.summary.result;
    return Entry{
        .table = table->name,
        .cost = *cost,
        .score = result.tally.score,
        .ticks = result.ticks,
        .date = record.summary.date,
        .fingerprint = fmt::format("{:x}-{}", ticket.seed, online::stamp_digest(record.steps, result.ticks + 1)),
        .text = write_record(record)};
}

}  // namespace roomfall::server
