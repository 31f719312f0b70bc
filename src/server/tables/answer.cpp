#include "server/tables/answer.hpp"

#include <algorithm>
#include "online/shared_table.hpp"
#include "play/rules/daily.hpp"
#include "server/tables/judge.hpp"

namespace roomfall::server {
namespace {

// Either side of midnight, for a player whose clock is not quite right.
constexpr std::chrono::seconds daily_grace = std::chrono::minutes(10);

bool is_open(const online::SharedTable& table, Date now) {
    return !table.day || table.day == formats::day_of(now - daily_grace.count()) ||
           table.day == formats::day_of(now + daily_grace.count());
}

// One player's request of the tables.
struct TableClerk {
    using Refusal = online::Refusal;
    using Refused = online::reply::Refused;
    using Answer = std::optional<online::Reply>;

    static Refused failure(const formats::Error& error) { return {Refusal::CannotStore, error.message}; }
    static Refused no_table(const std::string& name) {
        return {Refusal::NotFound, "There is no shared table called " + formats::in_quotes(name) + "."};
    }

    Answer operator()(const online::request::AskTables&) const {
        Result<std::vector<std::string>> names = table_names(database, now);
        if (!names) return failure(names.error());
        return online::reply::Tables{std::move(*names)};
    }

    Answer operator()(const online::request::AskTable& ask) const {
        if (!online::find_shared_table(ask.table)) return no_table(ask.table);
        if (ask.page < 1) return Refused{Refusal::NotFound, "Pages are counted from 1."};
        Result<online::reply::Table> page = database.page(ask.table, ask.page, player);
        if (!page) return failure(page.error());
        return std::move(*page);
    }

    Answer operator()(const online::request::AskRecord& ask) const {
        const Result<std::optional<std::string>> found = database.record(ask.record);
        if (!found) return failure(found.error());
        const std::optional<std::string>& text = *found;
        if (!text) return Refused{Refusal::NotFound, "There is no record " + formats::in_quotes(ask.record) + "."};
        return online::reply::RecordText{ask.record, *text};
    }

    Answer operator()(const online::request::AskTicket& ask) const {
        const std::optional<online::SharedTable> table = online::find_shared_table(ask.table);
        if (!table) return no_table(ask.table);
        if (!is_open(*table, now)) return Refused{Refusal::NotAllowed, "Only today's daily game is shared."};
        const auto seed = table->day ? std::optional(play::daily_seed(*table->day)) : std::nullopt;
        const Result<Ticket> ticket = database.issue_ticket(player, table->name, seed, now);
        if (!ticket) return failure(ticket.error());
        return online::reply::Ticket{ticket->id, ticket->table, ticket->seed};
    }

    // A stamp that cannot be stored is like one that never came.
    Answer operator()(const online::request::Stamp& sent) const {
        const std::optional<Ticket> ticket = database.find_ticket(player, sent.ticket, now).value_or(std::nullopt);
        if (const std::optional<Ticket::Stamp> stamp = ticket ? judge_stamp(*ticket, sent, now) : std::nullopt) {
            [[maybe_unused]] const Result<void> stored = database.stamp(sent.ticket, *stamp);
        }
        return std::nullopt;
    }

    Answer operator()(const online::request::Submit& submit) const {
        Result<online::Reply> reply = rank(submit);
        if (!reply) return online::reply::NotRanked{submit.ticket, Refusal::CannotStore, reply.error().message};
        return std::move(*reply);
    }

    Answer operator()(const auto&) const { return Refused{Refusal::BadMessage, "That is not about the tables."}; }

    Result<online::Reply> rank(const online::request::Submit& submit) const {
        const Result<std::optional<Ticket>> found = database.find_ticket(player, submit.ticket, now);
        if (!found) return formats::fail(found.error());
        const std::optional<Ticket>& ticket = *found;
        if (!ticket) return online::reply::NotRanked{submit.ticket, Refusal::NotFound, "there is no such ticket"};
        if (ticket->best) return ranked(*ticket, *ticket->best);

        const tl::expected<Entry, Objection> entry = judge_result(*ticket, submit.record, now);
        if (!entry) return turn_down(*ticket, entry.error());
        const Result<bool> copied = database.is_anothers(player, *entry);
        if (!copied) return formats::fail(copied.error());
        if (*copied) return turn_down(*ticket, {Refusal::FalseResult, "it is another player's game"});
        return database.enter(player, ticket->id, *entry).and_then([&](bool best) { return ranked(*ticket, best); });
    }

    // The ticket goes, so that one buys one replay.
    Result<online::Reply> turn_down(const Ticket& ticket, const Objection& objection) const {
        return database.cancel_ticket(ticket.id).map([&] {
            return online::Reply(online::reply::NotRanked{ticket.id, objection.why, objection.message});
        });
    }

    Result<online::Reply> ranked(const Ticket& ticket, bool best) const {
        return database.row_of(player, ticket.table)
            .map([&](const std::optional<online::TableRow>& row) -> online::Reply {
                if (!row) return online::reply::NotRanked{ticket.id, Refusal::NotAllowed, "the host has removed it"};
                return online::reply::Ranked{ticket.id, ticket.table, row->rank, best};
            });
    }

    Database& database;
    PlayerId player;
    Date now;
};

}  // namespace

std::optional<online::Reply> answer(Database& database, PlayerId player, const online::Request& request, Date now) {
    return std::visit(TableClerk{database, player, now}, request);
}

Result<std::vector<std::string>> table_names(Database& database, Date now) {
    return database.filled_tables().map([&](const std::vector<std::string>& filled) {
        std::vector<std::string> names{online::daily_table(formats::day_of(now)).name};
        for (const online::SharedTable& table : online::standing_tables()) names.push_back(table.name);
        for (auto name = filled.rbegin(); name != filled.rend(); ++name) {
            if (std::find(names.begin(), names.end(), *name) == names.end()) names.push_back(*name);
        }
        return names;
    });
}

Result<std::optional<online::reply::Table>> table_page(Database& database, const std::string& table, int page,
                                                       PlayerId asker) {
    if (!online::find_shared_table(table)) return std::nullopt;
    return database.page(table, page, asker);
}

}  // namespace roomfall::server
