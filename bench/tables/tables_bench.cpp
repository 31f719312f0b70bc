// A shared table of a thousand rows and one of a million, each in a file: pages, ranks, and new results.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>
#include <stdexcept>

#include "core/rng.hpp"
#include "server/tables/answer.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall::server {
namespace {

constexpr Date today = 1'800'000'000;
constexpr int top_score = 1'000'000;

Entry scoring(Score score) { return {"marathon", -score, score, 3600, today, std::to_string(score), "{}"}; }

void check(const Result<void>& done) {
    if (!done) throw std::runtime_error(done.error().message);
}

// It is filled in memory, which waits for no disk, and then copied. A tenth of the rows tie, at a score of 0.
Database& table_of(int rows) {
    static const test::ScratchFolder folder;
    static std::map<int, std::unique_ptr<Database>> made;
    std::unique_ptr<Database>& database = made[rows];
    if (database) return *database;
    database = Database::open(":memory:").value();
    Rng rng(1, Stream::Bot);
    check(database->in_bulk([&] {
        for (int row = 0; row < rows; ++row) {
            const PlayerId player = database->enrol("Player " + std::to_string(row), today).value().player.id;
            database->enter(player, 0, scoring(row % 10 == 0 ? 0 : rng.below(top_score))).value();
        }
    }));
    const std::filesystem::path file = folder / std::to_string(rows);
    check(database->back_up(file));
    database = Database::open(file).value();
    return *database;
}

// The target is for every answer, so the slowest are reported beside the mean.
template <typename Work>
void time_each(benchmark::State& state, const Work& work) {
    const int rows = static_cast<int>(state.range(0));
    Database& database = table_of(rows);
    table_names(database, today).value();  // The first answer of a run also reads the presets.
    Rng rng(2, Stream::Bot);
    std::vector<double> wall;
    std::vector<double> cpu;
    for ([[maybe_unused]] auto round : state) {
        const PlayerId player = 1 + rng.below(rows);
        const int page = 1 + rng.below(rows / online::rows_in_a_page);
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpu_start = std::clock();
        if (!work(database, player, page)) return state.SkipWithError("the answer is wrong");
        cpu.push_back(1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
        wall.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(wall.begin(), wall.end());
    state.counters["wall_p99_ms"] = wall[wall.size() * 99 / 100];
    state.counters["wall_max_ms"] = wall.back();
    state.counters["cpu_max_ms"] = *std::max_element(cpu.begin(), cpu.end());
}

void any_page_with_the_askers_rank(benchmark::State& state) {
    time_each(state, [](Database& database, PlayerId player, int page) {
        const std::optional<online::Reply> reply =
            answer(database, player, online::request::AskTable{"marathon", page}, today);
        const auto* table = reply ? std::get_if<online::reply::Table>(&*reply) : nullptr;
        return table != nullptr && table->own && std::ssize(table->rows) == online::rows_in_a_page;
    });
}

void the_tables_names(benchmark::State& state) {
    time_each(state, [](Database& database, PlayerId, int) { return table_names(database, today).has_value(); });
}

// With the wait for the disk.
void a_new_best_with_its_rank(benchmark::State& state) {
    time_each(state, [score = std::make_shared<Score>(top_score)](Database& database, PlayerId player, int) {
        const bool best = database.enter(player, 0, scoring(++*score)).value();
        return best && database.row_of(player, "marathon").value().value_or(online::TableRow{}).rank == 1;
    });
}

void at_both_sizes(benchmark::internal::Benchmark* each) {
    each->Arg(1000)->Arg(1'000'000)->Iterations(2000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(any_page_with_the_askers_rank)->Apply(at_both_sizes);
BENCHMARK(the_tables_names)->Apply(at_both_sizes);
BENCHMARK(a_new_best_with_its_rank)->Apply(at_both_sizes);

}  // namespace
}  // namespace roomfall::server
