#include "cli/bot_games.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "bot/search.hpp"

namespace roomfall::cli {
namespace {

constexpr std::int64_t pieces_between_reports = 100;
constexpr std::chrono::milliseconds report_interval{200};

// `done` counts pieces. A lost game counts at its cap.
BotResult play_one(const BotGames& games, std::uint64_t seed, std::atomic<std::int64_t>& done) {
    Game game({games.rules, seed});
    bot::Search search(games.skill);
    for (std::int64_t counted = 0; counted < games.max_pieces;) {
        std::int64_t reached = std::min(counted + pieces_between_reports, games.max_pieces);
        bot::play_until(game, search, reached);
        if (game.ended()) reached = games.max_pieces;
        done += reached - counted;
        counted = reached;
    }
    return {seed, game.status(), game.tally()};
}

}  // namespace

std::vector<BotResult> play_all(const BotGames& games, const std::function<void(double)>& report) {
    std::vector<BotResult> results(games.count);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::int64_t> done = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < games.count; i = next++)
            results[i] = play_one(games, games.first_seed + i, done);
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(games.threads, games.count));
    // Where no more threads can be had, the work is put off until get().
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async | std::launch::deferred, work);

    const double pieces = static_cast<double>(games.count) * static_cast<double>(games.max_pieces);
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(report_interval) == std::future_status::timeout)
            report(static_cast<double>(done) / pieces);
        worker.get();
    }
    return results;
}

}  // namespace roomfall::cli
