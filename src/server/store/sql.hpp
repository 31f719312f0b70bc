#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "formats/result.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace roomfall::server {

// Thrown inside a transaction, which it ends with nothing done. It never leaves Sql::read() or Sql::write().
struct SqlFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A statement that is being run. The same one cannot be begun again until this has gone.
class Cursor {
public:
    explicit Cursor(sqlite3_stmt* statement) : statement_(statement) {}

    void bind(int place, std::int64_t number);
    void bind(int place, int number) { bind(place, std::int64_t{number}); }
    void bind(int place, double number);
    void bind(int place, std::string_view text);

    // Whether there is another row.
    bool next();
    bool is_null(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

private:
    struct Reset {
        void operator()(sqlite3_stmt* statement) const;
    };
    std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

// One connection to SQLite. A statement must be a literal, so that whatever varies has to be bound.
class Sql {
public:
    struct Statement {
        consteval Statement(const char* literal) : text(literal) {}
        const char* text;
    };

    // Makes the file if it is not there.
    static formats::Result<std::unique_ptr<Sql>> open(const std::string& file);

    // Each calls `work`, and returns what it does. The last two are one transaction, or a part of the one that is open.
    template <typename Work>
    auto attempt(Work work) -> formats::Result<decltype(work())> {
        try {
            if constexpr (std::is_void_v<decltype(work())>) {
                work();
                return {};
            } else {
                return work();
            }
        } catch (const SqlFailure& failure) {
            roll_back();
            return formats::fail("the database", failure.what());
        }
    }
    template <typename Work>
    auto read(Work work) {
        return transact("BEGIN", work);
    }
    template <typename Work>
    auto write(Work work) {
        return transact("BEGIN IMMEDIATE", work);
    }

    // The rest is for inside those.
    template <typename... Values>
    Cursor query(Statement statement, const Values&... values) {
        Cursor cursor(prepared(statement));
        [[maybe_unused]] int place = 0;
        (cursor.bind(++place, values), ...);
        return cursor;
    }
    template <typename... Values>
    void run(Statement statement, const Values&... values) {
        for (Cursor cursor = query(statement, values...); cursor.next();) {
        }
    }
    // The first column of every row.
    template <typename... Values>
    std::vector<std::int64_t> integers(Statement statement, const Values&... values) {
        std::vector<std::int64_t> all;
        for (Cursor cursor = query(statement, values...); cursor.next();) all.push_back(cursor.integer(0));
        return all;
    }
    template <typename... Values>
    std::optional<std::int64_t> integer(Statement statement, const Values&... values) {
        const std::vector<std::int64_t> all = integers(statement, values...);
        return all.empty() ? std::nullopt : std::optional(all.front());
    }
    // Returns the new row's id.
    template <typename... Values>
    std::int64_t insert(Statement statement, const Values&... values) {
        run(statement, values...);
        return last_id();
    }
    // Several statements, or one that acts as it is prepared, as some pragmas do.
    void run_script(Statement statements);

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    template <typename Work>
    auto transact(Statement begin, Work& work) {
        return attempt([&] {
            if (in_transaction()) return work();
            run(begin);
            if constexpr (std::is_void_v<decltype(work())>) {
                work();
                run("COMMIT");
            } else {
                auto value = work();
                run("COMMIT");
                return value;
            }
        });
    }
    sqlite3_stmt* prepared(Statement statement);
    bool in_transaction() const;
    std::int64_t last_id() const;
    void roll_back();

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string_view, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace roomfall::server
