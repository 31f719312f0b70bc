#include <algorithm>

#include "server/store/database.hpp"
#include "server/store/ranking.hpp"
#include "server/store/secrets.hpp"
#include "server/store/sql.hpp"

namespace roomfall::server {
namespace {

constexpr std::size_t token_bytes = 16;
// Each match is a period of its own, and so is each of these that passes without one.
constexpr std::chrono::seconds rating_period = std::chrono::days(1);

std::optional<Player> load_player(Sql& sql, PlayerId id) {
    Cursor row = sql.query("SELECT name, rating, deviation, volatility, barred FROM players WHERE id = ?", id);
    if (!row.next()) return std::nullopt;
    return Player{id, row.text(0), {row.real(1), row.real(2), row.real(3)}, row.integer(4) != 0};
}

std::vector<Player> load_players(Sql& sql, const std::vector<PlayerId>& ids) {
    std::vector<Player> players;
    for (const PlayerId id : ids) {
        if (std::optional<Player> player = load_player(sql, id)) players.push_back(std::move(*player));
    }
    return players;
}

// One who has been forgotten in the middle of a match counts as a newcomer.
Rating rating_at(Sql& sql, PlayerId id, Date now) {
    const Date idle = std::max<Date>(0, now - sql.integer("SELECT rated FROM players WHERE id = ?", id).value_or(now));
    return rested(load_player(sql, id).value_or(Player{}).rating,
                  static_cast<double>(idle) / static_cast<double>(rating_period.count()));
}

}  // namespace

Result<Database::Enrolled> Database::enrol(const std::string& name, Date now) {
    return sql_->write([&] {
        Enrolled enrolled{{.name = name}, random_hex(token_bytes)};
        const Rating& rating = enrolled.player.rating;
        enrolled.player.id = sql_->insert(
            "INSERT INTO players (token_hash, name, rating, deviation, volatility, rated, seen) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
            token_hash(enrolled.token), name, rating.value, rating.deviation, rating.volatility, now);
        return enrolled;
    });
}

Result<std::optional<Player>> Database::find_player(const std::string& token) {
    Result<std::optional<Player>> found = sql_->read([&] {
        return load_player(*sql_,
                           sql_->integer("SELECT id FROM players WHERE token_hash = ?", token_hash(token)).value_or(0));
    });
    const PlayerId id = found.value_or(std::nullopt).value_or(Player{}).id;
    if (id == 0) return found;
    // At most once a day. A full disk must keep nobody out.
    [[maybe_unused]] const Result<void> noted = sql_->attempt(
        [&] { sql_->run("UPDATE players SET seen = beat FROM clock WHERE id = ? AND seen < beat - 86400", id); });
    return found;
}

Result<std::optional<Player>> Database::player(PlayerId id) {
    return sql_->read([&] { return load_player(*sql_, id); });
}

Result<std::vector<Player>> Database::players_named(const std::string& text) {
    return sql_->read([&] {
        return load_players(
            *sql_, sql_->integers("SELECT id FROM players WHERE instr(lower(name), lower(?)) LIMIT 100", text));
    });
}

Result<std::vector<Player>> Database::players_in(const std::string& record) {
    return sql_->read([&] {
        return load_players(
            *sql_,
            sql_->integers("SELECT player FROM seats JOIN records ON id = record WHERE public_id = ? ORDER BY seat",
                           record));
    });
}

Result<std::vector<PlayerId>> Database::barred_players() {
    return sql_->read([&] { return sql_->integers("SELECT id FROM players WHERE barred"); });
}

Result<void> Database::rename(PlayerId player, const std::string& name) {
    return sql_->write([&] {
        sql_->run("UPDATE players SET name = ?2 WHERE id = ?1 AND lower(removed_name) IS NOT lower(?2)", player, name);
    });
}

Result<bool> Database::remove_name(PlayerId player) {
    return sql_->write([&] {
        sql_->run(
            "UPDATE players SET removed_name = name, name = 'Player ' || id WHERE id = ? AND name != 'Player ' || id",
            player);
        return load_player(*sql_, player).has_value();
    });
}

Result<bool> Database::set_barred(PlayerId player, bool barred) {
    return sql_->write([&] {
        sql_->run("UPDATE players SET barred = ? WHERE id = ?", barred ? 1 : 0, player);
        for (Cursor row = sql_->query("SELECT board, cost, record FROM results WHERE player = ?", player);
             row.next();) {
            Ranking ranking(*sql_, row.text(0));
            const Ranking::Key key{row.integer(1), row.integer(2)};
            if (barred) {
                ranking.remove(key);
            } else {
                ranking.add(key);
            }
        }
        return load_player(*sql_, player).has_value();
    });
}

// A record holds no names, so in one that others share it is enough that the seat goes.
void Database::delete_player(PlayerId player) {
    for (const std::int64_t record :
         sql_->integers("SELECT record FROM seats AS own WHERE player = ?1 "
                        "AND NOT EXISTS (SELECT 1 FROM seats WHERE record = own.record AND player != ?1)",
                        player))
        delete_record(record);
    sql_->run("DELETE FROM players WHERE id = ?", player);
}

Result<void> Database::forget(PlayerId player) {
    Result<void> gone = sql_->write([&] { delete_player(player); });
    if (gone) wipe_log();
    return gone;
}

Result<std::array<Rating, 2>> Database::rate(PlayerId winner, PlayerId loser, Date now) {
    return sql_->write([&] {
        const Rating won = rating_at(*sql_, winner, now);
        const Rating lost = rating_at(*sql_, loser, now);
        const auto settle = [&](PlayerId id, const Rating& own, const RatedGame& game) {
            const Rating next = rated(own, {&game, 1});
            sql_->run("UPDATE players SET rating = ?, deviation = ?, volatility = ?, rated = ? WHERE id = ?",
                      next.value, next.deviation, next.volatility, now, id);
            return next;
        };
        return std::array{settle(winner, won, {lost, 1}), settle(loser, lost, {won, 0})};
    });
}

}  // namespace roomfall::server
