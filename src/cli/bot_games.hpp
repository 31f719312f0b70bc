#pragma once

#include <functional>
#include <vector>

#include "bot/level.hpp"
#include "core/game.hpp"
#include "play/round/versus_match.hpp"

namespace roomfall::cli {

// Games on consecutive seeds, for the bot to play.
struct BotGames {
    Setup setup;  // With the first game's seed.
    int level = bot::strongest_level;
    bot::Skill skill;
    bool paced = false;  // Time passes, at the level's pace.
    std::size_t count = 1;
    std::int64_t max_pieces = 0;
    unsigned threads = 1;
};

struct BotResult {
    std::uint64_t seed = 0;
    Status status = Status::Playing;
    Tally tally;
    Tick ticks = 0;
};

// In the order of the seeds, and the same for any number of threads.
// Calls `report` on this thread a few times a second, with the share of the work that is done.
std::vector<BotResult> play_all(const BotGames& games, const std::function<void(double)>& report);
// The same for matches of versus, each player at its level's own skill and pace.
std::vector<play::VersusMatch> play_matches(const BotGames& games, int rival_level,
                                            const std::function<void(double)>& report);

}  // namespace roomfall::cli
