#include "server/store/database.hpp"
#include "server/store/secrets.hpp"
#include "server/store/sql.hpp"

namespace roomfall::server {

Result<Ticket> Database::issue_ticket(PlayerId player, const std::string& table, std::optional<std::uint64_t> seed,
                                      Date now) {
    return sql_->write([&] {
        Ticket ticket{.table = table, .seed = seed.value_or(random_seed()), .issued = now};
        ticket.id = sql_->insert("INSERT INTO tickets (player, board, seed, issued, uptime) VALUES (?, ?, ?, ?, ?)",
                                 player, table, static_cast<std::int64_t>(ticket.seed), now, uptime(now));
        sql_->run(
            "DELETE FROM tickets WHERE id IN (SELECT id FROM tickets WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET "
            "?)",
            player, most_tickets);
        return ticket;
    });
}

Result<std::optional<Ticket>> Database::find_ticket(PlayerId player, TicketId id, Date now) {
    using std::chrono::seconds;
    return sql_->read([&]() -> std::optional<Ticket> {
        Cursor row = sql_->query(
            "SELECT board, seed, issued, uptime, tick, digest, behind, pauses, best FROM tickets "
            "WHERE id = ? AND player = ? AND issued >= ?",
            id, player, now - seconds(tickets_kept).count());
        if (!row.next()) return std::nullopt;
        return Ticket{.id = id,
                      .table = row.text(0),
                      .seed = static_cast<std::uint64_t>(row.integer(1)),
                      .issued = row.integer(2),
                      .age = seconds(uptime(now) - row.integer(3)),
                      .stamp = {row.integer(4), row.text(5), seconds(row.integer(6)), static_cast<int>(row.integer(7))},
                      .best = row.is_null(8) ? std::nullopt : std::optional(row.integer(8) != 0)};
    });
}

// Stamps are many, and none is acknowledged, so they do not wait for the disk. They outlast a kill even so.
Result<void> Database::stamp(TicketId ticket, const Ticket::Stamp& stamp) {
    const Result<void> written = sql_->attempt([&] {
        sql_->run_script("PRAGMA synchronous = NORMAL");
        sql_->run("UPDATE tickets SET tick = ?, digest = ?, behind = ?, pauses = ? WHERE id = ?", stamp.tick,
                  stamp.digest, std::int64_t{stamp.behind.count()}, stamp.pauses, ticket);
    });
    const Result<void> restored = sql_->attempt([&] { sql_->run_script("PRAGMA synchronous = FULL"); });
    return written ? restored : written;
}

Result<void> Database::cancel_ticket(TicketId ticket) {
    return sql_->write([&] { sql_->run("DELETE FROM tickets WHERE id = ?", ticket); });
}

}  // namespace roomfall::server
