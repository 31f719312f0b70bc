#include "cli/bot_games.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "bot/player.hpp"
#include "cli/output.hpp"

namespace roomfall::cli {
namespace {

constexpr std::int64_t pieces_between_reports = 100;
constexpr std::chrono::milliseconds report_interval{200};

// `done` counts pieces. A lost game counts at its cap.
BotResult play_one(const BotGames& games, std::uint64_t seed, std::atomic<std::int64_t>& done) {
    Setup setup = games.setup;
    setup.seed = seed;
    Game game(std::move(setup));
    bot::Search search(games.skill);
    bot::Player player(games.skill, bot::pace_of(games.level));
    for (std::int64_t counted = 0; counted < games.max_pieces;) {
        std::int64_t reached = std::min(counted + pieces_between_reports, games.max_pieces);
        games.paced ? bot::play_until(game, player, reached) : bot::play_until(game, search, reached);
        if (game.ended()) reached = games.max_pieces;
        done += reached - counted;
        counted = reached;
    }
    return {seed, game.status(), game.tally(), game.ticks()};
}

// Calls play(i) once for each game, and tell() on this thread now and then.
void share_out(const BotGames& games, const std::function<void(std::size_t)>& play, const std::function<void()>& tell) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < games.count; i = next++) play(i);
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(games.threads, games.count));
    // Where no more threads can be had, the work is put off until get().
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async | std::launch::deferred, work);
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(report_interval) == std::future_status::timeout) tell();
        worker.get();
    }
}

}  // namespace

std::vector<BotResult> play_all(const BotGames& games, const std::function<void(double)>& report) {
    std::vector<BotResult> results(games.count);
    std::atomic<std::int64_t> done = 0;
    const double pieces = static_cast<double>(games.count) * static_cast<double>(games.max_pieces);
    share_out(
        games, [&](std::size_t i) { results[i] = play_one(games, games.setup.seed + i, done); },
        [&] { report(static_cast<double>(done) / pieces); });
    return results;
}

std::vector<play::VersusMatch> play_matches(const BotGames& games, int rival_level,
                                            const std::function<void(double)>& report) {
    std::vector<play::VersusMatch> matches(games.count, play::VersusMatch(0));
    std::atomic<std::size_t> done = 0;
    const auto play_match = [&](std::size_t i) {
        matches[i] = play::play_match(games.setup.rules, games.setup.seed + i, {games.level, rival_level});
        ++done;
    };
    share_out(games, play_match, [&] { report(static_cast<double>(done) / static_cast<double>(games.count)); });
    return matches;
}

}  // namespace roomfall::cli
