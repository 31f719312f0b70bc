#include "server/store/schema.hpp"

#include <fmt/format.h>

namespace roomfall::server {
namespace {

constexpr int schema_version = 1;
constexpr std::int64_t application_id = 1380339020;  // "RFML"

// docs/formats.md describes it. A shared table is a `board` here, since SQL has the other word.
constexpr Sql::Statement first_schema = R"(
    PRAGMA application_id = 1380339020;
    PRAGMA user_version = 1;

    CREATE TABLE clock (beat INTEGER NOT NULL, down INTEGER NOT NULL);
    INSERT INTO clock VALUES (0, 0);

    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token_hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, rated INTEGER NOT NULL,
        seen INTEGER, barred INTEGER NOT NULL DEFAULT 0, removed_name TEXT);
    CREATE INDEX players_by_seen ON players (seen);
    CREATE INDEX barred_players ON players (id) WHERE barred;

    CREATE TABLE records (id INTEGER PRIMARY KEY, public_id TEXT NOT NULL UNIQUE, text TEXT NOT NULL);
    CREATE TABLE seats (
        record INTEGER REFERENCES records ON DELETE CASCADE, seat INTEGER,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (record, seat)) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, record INTEGER NOT NULL UNIQUE REFERENCES records ON DELETE CASCADE,
        date INTEGER NOT NULL);
    CREATE INDEX rounds_by_date ON rounds (date);

    CREATE TABLE results (
        record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE, board TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players, cost INTEGER NOT NULL, score INTEGER NOT NULL,
        ticks INTEGER NOT NULL, date INTEGER NOT NULL, fingerprint TEXT NOT NULL,
        UNIQUE (player, board));
    CREATE INDEX results_by_board ON results (board, fingerprint);
    CREATE TABLE ranks (board TEXT, cost INTEGER, record INTEGER, PRIMARY KEY (board, cost, record)) WITHOUT ROWID;
    CREATE TABLE spans (
        board TEXT, cost INTEGER, record INTEGER, size INTEGER NOT NULL,
        PRIMARY KEY (board, cost, record)) WITHOUT ROWID;

    CREATE TABLE tickets (
        id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        board TEXT NOT NULL, seed INTEGER NOT NULL, issued INTEGER NOT NULL, uptime INTEGER NOT NULL,
        tick INTEGER NOT NULL DEFAULT 0, digest TEXT NOT NULL DEFAULT '', behind INTEGER NOT NULL DEFAULT 0,
        pauses INTEGER NOT NULL DEFAULT 0, best INTEGER);
    CREATE INDEX tickets_by_player ON tickets (player);
    CREATE INDEX tickets_by_date ON tickets (issued);
)";

bool is_blank(Sql& sql) { return !sql.integer("SELECT 1 FROM sqlite_schema LIMIT 1"); }

}  // namespace

formats::Result<void> prepare_schema(Sql& sql, const std::string& file) {
    const auto in_file = [&](const formats::Error& error) { return formats::fail(file, error.message).value(); };
    const formats::Result<std::int64_t> version = sql.read([&] {
        if (is_blank(sql)) return std::int64_t{0};
        if (sql.integer("PRAGMA application_id") != application_id) throw SqlFailure("it is not Roomfall's");
        return sql.integer("PRAGMA user_version").value_or(0);
    });
    if (!version) return formats::fail(in_file(version.error()));
    if (*version > schema_version) {
        formats::Error error = in_file({fmt::format(
            "a later release wrote it: its version is {}, and this one knows {}", *version, schema_version)});
        error.later_version = true;
        return formats::fail(std::move(error));
    }
    const formats::Result<void> set_up = sql.attempt([&] {
        sql.run_script(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
    });
    if (!set_up || *version > 0) return set_up.map_error(in_file);
    return sql
        .write([&] {
            if (is_blank(sql)) sql.run_script(first_schema);  // Another program may have come first.
        })
        .map_error(in_file);
}

}  // namespace roomfall::server
