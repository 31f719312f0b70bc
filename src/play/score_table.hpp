#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/record.hpp"

namespace roomfall::play {

inline constexpr int table_rows = 10;

enum class Verdict : std::uint8_t { Unchecked, Sound, Mismatch };

struct ScoreRow {
    std::string id;  // The record's file name.
    formats::Summary summary;
    Verdict verdict = Verdict::Unchecked;

    Score score() const { return summary.result.tally.score; }
};

struct ScoreTable {
    std::string name;   // As table_name() gives it.
    std::string title;  // The preset's title, the name of the best game's rules file, "Custom" or "Mixed".
    std::string description;
    std::shared_ptr<const Rules> rules;  // Null for "mixed".
    std::vector<ScoreRow> rows;          // Best first; of equal scores, the earlier.
    std::vector<ScoreRow> mismatched;    // Games whose commands do not give their result. They have no rank.
};

}  // namespace roomfall::play
