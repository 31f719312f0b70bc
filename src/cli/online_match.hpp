#pragma once

#include <string>
#include <vector>

#include "formats/rules_file.hpp"
#include "online/address.hpp"

namespace roomfall::cli {

// A match, as one of its players had it.
struct MatchResult {
    std::uint64_t seed = 0;  // Of its first round.
    int rounds = 0;
    int rounds_won = 0;
    int rounds_lost = 0;
    bool won = false;
    bool lost = false;
    std::vector<std::string> records;  // The ids under which a server keeps its rounds.
};

// Joins the lobby, or makes it for two under `rules`, and plays one match there in real time, as a new player. It
// waits for a rival for as long as it takes, and comes back after a cut.
formats::Result<MatchResult> play_online(const online::Invitation& lobby, const formats::RulesFile& rules, int level);

}  // namespace roomfall::cli
