#include "server/store/database.hpp"

#include "formats/date.hpp"
#include "server/store/schema.hpp"
#include "server/store/secrets.hpp"
#include "server/store/sql.hpp"

namespace roomfall::server {
namespace {

// Of each kind, in one heartbeat, so that no result waits long behind it.
constexpr int deletions_at_once = 200;

constexpr Date before(Date now, std::chrono::seconds span) { return now - span.count(); }

}  // namespace

Database::Database(std::unique_ptr<Sql> sql) : sql_(std::move(sql)) {}

Database::~Database() = default;

Result<std::unique_ptr<Database>> Database::open(const std::filesystem::path& file) {
    if (!start_secrets()) return formats::fail("libsodium", "the system gives it no random numbers");
    Result<std::unique_ptr<Sql>> sql = Sql::open(file.string());
    if (!sql) return formats::fail(sql.error());
    if (const Result<void> ready = prepare_schema(**sql, file.string()); !ready) return formats::fail(ready.error());
    return std::unique_ptr<Database>(new Database(std::move(*sql)));
}

// Tickets are timed by a clock that stands while no result could have been stored: from the last heartbeat of one run
// to the first of the next, while the disk is full, and while the machine sleeps.
Date Database::uptime(Date now) {
    const Date running = sql_->integer("SELECT ? - down FROM clock", now).value_or(now);
    return pulse_ == Pulse::Missed ? sql_->integer("SELECT beat - down FROM clock").value_or(now) : running;
}

Result<void> Database::heartbeat(Date now) {
    Result<void> beaten = sql_->write([&] {
        const std::chrono::seconds silence = pulse_ == Pulse::Steady ? 6 * heartbeat_interval : std::chrono::seconds(0);
        sql_->run("UPDATE clock SET down = down + ?1 - beat WHERE beat > 0 AND ?1 - beat > ?2", now,
                  std::int64_t{silence.count()});
        sql_->run("UPDATE clock SET beat = ?", now);
        delete_old(now);
    });
    pulse_ = beaten ? Pulse::Steady : Pulse::Missed;
    return beaten;
}

void Database::delete_old(Date now) {
    sql_->run("DELETE FROM tickets WHERE id IN (SELECT id FROM tickets WHERE issued < ? LIMIT ?)",
              before(now, tickets_kept), 10 * deletions_at_once);
    sql_->run("DELETE FROM records WHERE id IN (SELECT record FROM rounds WHERE date < ? LIMIT ?)",
              before(now, rounds_kept), deletions_at_once);
    const std::string first_kept = "daily-" + formats::day_text(formats::day_of(before(now, daily_tables_kept)));
    for (const std::int64_t record : sql_->integers(
             "SELECT record FROM results WHERE board > 'daily-' AND board < ? LIMIT ?", first_kept, deletions_at_once))
        delete_record(record);

    for (const PlayerId idle : sql_->integers("SELECT id FROM players WHERE seen < ? LIMIT ?",
                                              before(now, idle_players_kept), deletions_at_once)) {
        const bool stays = sql_->integer(
                                   "SELECT 1 FROM results WHERE player = ?1 "
                                   "UNION SELECT 1 FROM players WHERE id = ?1 AND barred",
                                   idle)
                               .has_value();
        if (stays) {
            sql_->run("UPDATE players SET seen = ? WHERE id = ?", now, idle);  // To be looked at again in a year.
        } else {
            delete_player(idle);
        }
    }
}

// The log holds earlier states of the pages until it is emptied. If a reader is in the way, later writes overwrite it.
void Database::wipe_log() {
    [[maybe_unused]] const Result<void> wiped =
        sql_->attempt([&] { sql_->run_script("PRAGMA wal_checkpoint(TRUNCATE)"); });
}

Result<void> Database::in_bulk(const std::function<void()>& work) { return sql_->write(work); }

Result<void> Database::back_up(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::exists(file, error)) return formats::fail(file.string(), "is there already");
    const Result<void> copied = sql_->attempt([&] { sql_->run("VACUUM INTO ?", file.string()); });
    if (copied) return {};
    std::filesystem::remove(file, error);
    return formats::fail(file.string(), copied.error().message);
}

}  // namespace roomfall::server
