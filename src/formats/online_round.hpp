#pragma once

#include "formats/steps.hpp"

// What a record of an online round has beyond its first player's game: the key "online".
namespace roomfall::formats {

inline constexpr int max_online_rivals = 7;

struct OnlineRival {
    std::string name;
    int bot = 0;  // Its level; 0 is a person.
    int place = 1;
    std::vector<Step> steps;

    friend bool operator==(const OnlineRival&, const OnlineRival&) = default;
};

struct OnlineRound {
    Tick ticks = 0;  // Until the last game ended.
    int bot = 0;     // These two are the first player's.
    int place = 1;
    std::vector<OnlineRival> rivals;  // In the order in which attacks go round from the first player.

    friend bool operator==(const OnlineRound&, const OnlineRound&) = default;
};

OnlineRound read_online_round(const Field& table);
Value online_round_value(const OnlineRound& round);
// The key "commands" of `table`.
std::vector<Step> read_online_steps(const Field& table, Tick last_tick);

}  // namespace roomfall::formats
