#include "server/store/sql.hpp"

#include <sqlite3.h>

namespace roomfall::server {
namespace {

// For a host's command that is writing to the same file.
constexpr int lock_wait_ms = 5000;

void expect_ok(int code) {
    if (code != SQLITE_OK) throw SqlFailure(sqlite3_errstr(code));
}

}  // namespace

void Cursor::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

void Cursor::bind(int place, std::int64_t number) { expect_ok(sqlite3_bind_int64(statement_.get(), place, number)); }

void Cursor::bind(int place, double number) { expect_ok(sqlite3_bind_double(statement_.get(), place, number)); }

void Cursor::bind(int place, std::string_view text) {
    const char* bytes = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
    expect_ok(sqlite3_bind_text64(statement_.get(), place, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

bool Cursor::next() {
    const int code = sqlite3_step(statement_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        throw SqlFailure(sqlite3_errmsg(sqlite3_db_handle(statement_.get())));
    return code == SQLITE_ROW;
}

bool Cursor::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

std::int64_t Cursor::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Cursor::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Cursor::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

void Sql::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

void Sql::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

formats::Result<std::unique_ptr<Sql>> Sql::open(const std::string& file) {
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(file.c_str(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    auto sql = std::make_unique<Sql>();
    sql->connection_.reset(connection);
    if (code != SQLITE_OK) return formats::fail(file, sqlite3_errstr(code));
    sqlite3_busy_timeout(connection, lock_wait_ms);
    return sql;
}

void Sql::run_script(Statement statements) {
    if (sqlite3_exec(connection_.get(), statements.text, nullptr, nullptr, nullptr) != SQLITE_OK)
        throw SqlFailure(sqlite3_errmsg(connection_.get()));
}

sqlite3_stmt* Sql::prepared(Statement statement) {
    auto& known = statements_[statement.text];
    if (!known) {
        sqlite3_stmt* made = nullptr;
        if (sqlite3_prepare_v2(connection_.get(), statement.text, -1, &made, nullptr) != SQLITE_OK)
            throw SqlFailure(sqlite3_errmsg(connection_.get()));
        known.reset(made);
    }
    return known.get();
}

bool Sql::in_transaction() const { return sqlite3_get_autocommit(connection_.get()) == 0; }

std::int64_t Sql::last_id() const { return sqlite3_last_insert_rowid(connection_.get()); }

// After some failures SQLite has done so already, and then this does no harm.
void Sql::roll_back() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace roomfall::server
