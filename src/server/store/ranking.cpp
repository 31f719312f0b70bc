#include "server/store/ranking.hpp"

#include <limits>

namespace roomfall::server {
namespace {

constexpr std::int64_t largest_span = 1024;
constexpr std::int64_t smallest_span = 256;  // But for the first.
constexpr Ranking::Key least_key{std::numeric_limits<std::int64_t>::min(), 0};

}  // namespace

std::optional<Ranking::Span> Ranking::span_of(Key key) {
    Cursor row = sql_.query(
        "SELECT cost, record, size FROM spans WHERE board = ? AND (cost, record) <= (?, ?) "
        "ORDER BY cost DESC, record DESC LIMIT 1",
        table_, key.cost, key.record);
    if (!row.next()) return std::nullopt;
    return Span{{row.integer(0), row.integer(1)}, row.integer(2)};
}

void Ranking::put(const Span& span) {
    const Key start = span.start;
    if (span.size == 0)
        return sql_.run("DELETE FROM spans WHERE board = ? AND cost = ? AND record = ?", table_, start.cost,
                        start.record);
    const std::int64_t kept = span.size > largest_span ? span.size / 2 : span.size;
    sql_.run("REPLACE INTO spans VALUES (?, ?, ?, ?)", table_, start.cost, start.record, kept);
    if (kept == span.size) return;
    sql_.run(
        "INSERT INTO spans SELECT board, cost, record, ? FROM ranks WHERE board = ? AND (cost, record) >= (?, ?) "
        "ORDER BY cost, record LIMIT 1 OFFSET ?",
        span.size - kept, table_, start.cost, start.record, kept);
}

void Ranking::add(Key key) {
    if (!sql_.integer("INSERT OR IGNORE INTO ranks VALUES (?, ?, ?) RETURNING 1", table_, key.cost, key.record)) return;
    const Span span = span_of(key).value_or(Span{least_key});
    put({span.start, span.size + 1});
}

void Ranking::remove(Key key) {
    if (!sql_.integer("DELETE FROM ranks WHERE board = ? AND cost = ? AND record = ? RETURNING 1", table_, key.cost,
                      key.record))
        return;
    Span span = span_of(key).value_or(Span{least_key, 1});
    --span.size;
    const std::optional<Span> before =
        span.size < smallest_span ? span_of({span.start.cost, span.start.record - 1}) : std::nullopt;
    if (!before) return put(span);
    put({span.start, 0});
    put({before->start, before->size + span.size});
}

std::int64_t Ranking::rank_of(Key key) {
    const Key start = span_of(key).value_or(Span{least_key}).start;
    std::int64_t rank = sql_.integer("SELECT sum(size) FROM spans WHERE board = ? AND (cost, record) < (?, ?)", table_,
                                     start.cost, start.record)
                            .value_or(0);
    Cursor row =
        sql_.query("SELECT record FROM ranks WHERE board = ? AND (cost, record) >= (?, ?) ORDER BY cost, record",
                   table_, start.cost, start.record);
    while (row.next() && row.integer(0) != key.record) ++rank;
    return rank + 1;
}

std::vector<std::int64_t> Ranking::records(std::int64_t skipped, int count) {
    Cursor span = sql_.query("SELECT size, cost, record FROM spans WHERE board = ? ORDER BY cost, record", table_);
    while (span.next()) {
        if (skipped < span.integer(0)) {
            return sql_.integers(
                "SELECT record FROM ranks WHERE board = ? AND (cost, record) >= (?, ?) "
                "ORDER BY cost, record LIMIT ? OFFSET ?",
                table_, span.integer(1), span.integer(2), count, skipped);
        }
        skipped -= span.integer(0);
    }
    return {};
}

}  // namespace roomfall::server
