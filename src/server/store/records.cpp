#include "server/store/database.hpp"
#include "server/store/ranking.hpp"
#include "server/store/secrets.hpp"
#include "server/store/sql.hpp"

// Records are stored without their people's names, which are put in as they are served. So a name is in one place.
namespace roomfall::server {
namespace {

constexpr std::size_t record_id_bytes = 10;

std::string& name_in_seat(formats::Record& record, std::size_t seat) {
    return seat > 0 && record.online ? record.online->rivals.at(seat - 1).name : record.summary.player;
}

online::TableRow load_row(Sql& sql, std::int64_t record, std::int64_t rank, PlayerId asker) {
    Cursor row = sql.query(
        "SELECT name, score, ticks, date, public_id, player FROM results JOIN players ON players.id = player "
        "JOIN records ON records.id = record WHERE record = ?",
        record);
    if (!row.next()) throw SqlFailure("a table has a rank with no result");
    return {rank, row.text(0), row.integer(1), row.integer(2), row.integer(3), row.text(4), row.integer(5) == asker};
}

std::optional<online::TableRow> load_own_row(Sql& sql, PlayerId player, const std::string& table) {
    Cursor row = sql.query(
        "SELECT cost, record FROM results JOIN players ON id = player WHERE player = ? AND board = ? AND NOT barred",
        player, table);
    if (!row.next()) return std::nullopt;
    return load_row(sql, row.integer(1), Ranking(sql, table).rank_of({row.integer(0), row.integer(1)}), player);
}

// Returns its row. A seat is left empty if its player has been forgotten since the game began.
std::int64_t insert_record(Sql& sql, const std::string& id, const std::string& text, std::span<const PlayerId> people) {
    const std::int64_t record = sql.insert("INSERT INTO records (public_id, text) VALUES (?, ?)", id, text);
    for (int seat = 0; seat < std::ssize(people); ++seat)
        sql.run("INSERT INTO seats SELECT ?, ?, id FROM players WHERE id = ?", record, seat, people[seat]);
    return record;
}

}  // namespace

Result<std::string> Database::store_round(const formats::Record& record, std::span<const PlayerId> people) {
    formats::Record nameless = record;
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        if (people[seat] != 0) name_in_seat(nameless, seat).clear();
    }
    const std::string text = write_record(nameless);
    return sql_->write([&] {
        std::string id = random_hex(record_id_bytes);
        const std::int64_t round = sql_->insert("INSERT INTO rounds (record, date) VALUES (?, ?)",
                                                insert_record(*sql_, id, text, people), record.summary.date);
        sql_->run("DELETE FROM records WHERE id IN (SELECT record FROM rounds WHERE id <= ?)", round - most_rounds);
        return id;
    });
}

Result<std::optional<std::string>> Database::record(const std::string& id) {
    return sql_->read([&]() -> std::optional<std::string> {
        Cursor row = sql_->query(
            "SELECT id, text FROM records WHERE public_id = ? AND NOT EXISTS "
            "(SELECT 1 FROM results JOIN players ON players.id = player WHERE record = records.id AND barred)",
            id);
        if (!row.next()) return std::nullopt;
        Result<formats::Record> stored = formats::read_record({id, row.text(1)});
        if (!stored) throw SqlFailure(stored.error().message);
        Cursor seat = sql_->query(
            "SELECT seat, name FROM seats JOIN players ON id = player WHERE record = ? AND NOT barred", row.integer(0));
        while (seat.next()) name_in_seat(*stored, seat.integer(0)) = seat.text(1);
        return write_record(*stored);
    });
}

void Database::delete_record(std::int64_t record) {
    if (Cursor row = sql_->query("SELECT board, cost FROM results WHERE record = ?", record); row.next())
        Ranking(*sql_, row.text(0)).remove({row.integer(1), record});
    sql_->run("DELETE FROM records WHERE id = ?", record);
}

Result<bool> Database::remove_record(const std::string& id) {
    return sql_->write([&] {
        const std::optional<std::int64_t> found = sql_->integer("SELECT id FROM records WHERE public_id = ?", id);
        if (found) delete_record(*found);
        return found.has_value();
    });
}

Result<std::vector<std::string>> Database::filled_tables() {
    return sql_->read([&] {
        std::vector<std::string> names;
        for (Cursor row = sql_->query("SELECT DISTINCT board FROM spans ORDER BY board"); row.next();)
            names.push_back(row.text(0));
        return names;
    });
}

Result<online::reply::Table> Database::page(const std::string& table, int number, PlayerId asker) {
    return sql_->read([&] {
        online::reply::Table shown{.table = table, .page = number, .own = load_own_row(*sql_, asker, table)};
        if (number < 1) return shown;
        std::int64_t rank = std::int64_t{number - 1} * online::rows_in_a_page;
        for (const std::int64_t found : Ranking(*sql_, table).records(rank, online::rows_in_a_page + 1)) {
            shown.more = std::ssize(shown.rows) == online::rows_in_a_page;
            if (!shown.more) shown.rows.push_back(load_row(*sql_, found, ++rank, asker));
        }
        return shown;
    });
}

Result<std::optional<online::TableRow>> Database::row_of(PlayerId player, const std::string& table) {
    return sql_->read([&] { return load_own_row(*sql_, player, table); });
}

Result<bool> Database::is_anothers(PlayerId player, const Entry& entry) {
    return sql_->read([&] {
        return sql_
            ->integer("SELECT 1 FROM results WHERE board = ? AND fingerprint = ? AND player != ? LIMIT 1", entry.table,
                      entry.fingerprint, player)
            .has_value();
    });
}

Result<bool> Database::enter(PlayerId player, TicketId ticket, const Entry& entry) {
    return sql_->write([&] {
        const bool best = !sql_->integer("SELECT 1 FROM results WHERE player = ? AND board = ? AND cost <= ?", player,
                                         entry.table, entry.cost);
        sql_->run("UPDATE tickets SET best = ? WHERE id = ?", best ? 1 : 0, ticket);
        if (!best) return false;
        if (const auto beaten =
                sql_->integer("SELECT record FROM results WHERE player = ? AND board = ?", player, entry.table))
            delete_record(*beaten);
        const std::int64_t added = insert_record(*sql_, random_hex(record_id_bytes), entry.text, {&player, 1});
        sql_->run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", added, entry.table, player, entry.cost,
                  entry.score, entry.ticks, entry.date, entry.fingerprint);
        if (sql_->integer("SELECT barred FROM players WHERE id = ?", player) == 0)
            Ranking(*sql_, entry.table).add({entry.cost, added});
        return true;
    });
}

}  // namespace roomfall::server
