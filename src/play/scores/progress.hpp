#pragma once

#include <array>
#include <map>

#include "play/rules/daily.hpp"
#include "play/rules/identity.hpp"
#include "play/scores/score_table.hpp"
#include "play/scores/standings.hpp"

namespace roomfall::play {

// One ranked game, for a plot.
struct Try {
    formats::Date date = 0;
    std::int64_t result = 0;  // Its score, or its ticks in a table that is by time.
};

struct DailyResult {
    std::optional<ScoreRow> best;  // None if no try was finished.
    bool on_the_day = false;       // A try was won then, and so it counts toward a streak.
};

enum class Solving : std::uint8_t { Not, WithHints, Alone };

struct StageResult {
    Medal medal = Medal::None;
    std::optional<ScoreRow> best;  // None without a ranked win.
};

struct Rounds {
    int won = 0;
    int lost = 0;
};

// What the stored games add up to. Like the score tables, it has no file of its own. Received games are in the tables
// and the list, and count toward nothing else.
struct Progress {
    Progress() = default;
    explicit Progress(const Standings& standings);

    // Days in a row, up to today or, while today's is still to be played, up to yesterday.
    int streak(Day today) const;
    int longest_streak() const;
    Solving solving(const std::string& puzzle_id) const;
    // Of the puzzle of that day.
    Solving solving(Day day) const;
    // By its place in the Journey.
    StageResult stage(std::size_t place) const;
    // The stages that have at least that medal.
    int stages_with(Medal least) const;
    // The first with no medal after the one that was played last, or else before it. Once all have one, the first
    // without gold.
    std::size_t next_stage() const;

    std::int64_t games = 0;
    Tick ticks = 0;
    Tally tally;  // Summed, but for the best chain.
    std::vector<ScoreTable> tables;
    std::vector<ScoreRow> latest_first;             // Every game.
    std::map<std::string, ScoreRow> bests;          // The player's own, by table.
    std::map<std::string, std::vector<Try>> tries;  // By table, the oldest first.
    std::map<Day, DailyResult> dailies;
    std::map<std::string, Solving> puzzles;  // By id.
    std::map<Day, Solving> daily_puzzles;    // These two hold only those that are solved.
    std::array<std::map<std::pair<GoalKind, std::uint64_t>, Solving>, all_grades.size()> endless;  // By grade and seed.
    std::map<int, Rounds> rounds;               // By the bot's level.
    std::map<std::size_t, StageResult> stages;  // By place; only those that have been played.
};

}  // namespace roomfall::play
