#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/store/sql.hpp"

namespace roomfall::server {

// The order of one table's rows, for use inside a transaction.
//
// SQLite can only find the n-th row of an index, or count those before a key, by walking over them all. So the order
// in `ranks` is cut into spans of some hundreds of rows, and `spans` holds where each begins and how many it has. Both
// questions then take a walk over the spans and another inside one: a few thousand steps, for a million rows. The
// counts change in the same transaction as the rows, so they hold after a crash and for every program that has the
// file open.
class Ranking {
public:
    // The least cost comes first, and of equal costs the earlier record.
    struct Key {
        std::int64_t cost = 0;
        std::int64_t record = 0;
    };

    Ranking(Sql& sql, std::string table) : sql_(sql), table_(std::move(table)) {}

    // Neither does anything if it is so already.
    void add(Key key);
    void remove(Key key);

    // From 1. The key must be there.
    std::int64_t rank_of(Key key);
    // At most `count`, after the first `skipped`.
    std::vector<std::int64_t> records(std::int64_t skipped, int count);

private:
    struct Span {
        Key start;  // No row of it is less.
        std::int64_t size = 0;
    };

    std::optional<Span> span_of(Key key);
    void put(const Span& span);

    Sql& sql_;
    std::string table_;
};

}  // namespace roomfall::server
