#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "online/messages.hpp"

namespace roomfall::server {

using formats::Date;
using formats::Result;
using online::PlayerId;

// Glicko-2's three figures, on the usual scale.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct Player {
    PlayerId id = 0;
    std::string name;
    Rating rating;
    bool barred = false;
};

// All that a server keeps, and all of its SQL. A call that returns well has reached the disk. One thread uses it,
// though other programs may have the file open too.
class Database {
public:
    // ":memory:" is one that is never stored.
    static Result<std::unique_ptr<Database>> open(const std::filesystem::path& file);

    struct Enrolled {
        Player player;
        std::string token;  // Only its hash is kept.
    };
    // Names must be tidy.
    Result<Enrolled> enrol(const std::string& name, Date now);
    Result<std::optional<Player>> find_player(const std::string& token);
    Result<void> rename(PlayerId player, const std::string& name);
    Result<void> forget(PlayerId player);
    Result<std::vector<PlayerId>> barred_players();

    // Returns its id. `people` has each seat's player, in the record's order of seats, and 0 for a bot.
    Result<std::string> store_round(const formats::Record& record, std::span<const PlayerId> people);
    // After a rated match. Returns the two new ratings, in that order.
    Result<std::array<Rating, 2>> rate(PlayerId winner, PlayerId loser, Date now);
};

}  // namespace roomfall::server
