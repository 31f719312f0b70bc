#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "play/rules/medal.hpp"
#include "play/rules/modes.hpp"

namespace roomfall::play {

inline constexpr int table_rows = 10;

// Whether a record's commands give its result.
enum class Verdict : std::uint8_t { Sound, Mismatch };

// A finished game, ranked or not.
struct ScoreRow {
    std::string id;  // The record's file name.
    formats::Summary summary;
    Verdict verdict = Verdict::Sound;
    Mode mode = Mode::Classic;
    bool by_time = false;
    std::string table;          // Empty if it has no rank.
    Medal medal = Medal::None;  // By the built-in marks.

    Score score() const { return summary.result.tally.score; }
    Tick ticks() const { return summary.result.ticks; }
};

struct ScoreTable {
    std::string name;     // As table_name() gives it.
    std::string title;    // The preset's title, the name of the best game's rules file, "Custom" or "Mixed".
    bool custom = false;  // Its rules are no preset's.
    const formats::RulesFile* made_from = nullptr;  // The preset that custom rules were changed from, if that is known.
    bool has_namesake = false;                      // Among Standings::tables(), another of its mode has its title.
    Mode mode = Mode::Classic;
    formats::Occasion occasion;
    bool by_time = false;
    std::string description;
    std::shared_ptr<const Rules> rules;  // Null for "mixed".
    std::vector<ScoreRow> rows;          // Best first; of equal results, the earlier.
    std::vector<ScoreRow> mismatched;    // Games whose commands do not give their result. They have no rank.

    // The player's own best game, but for the one with that id. Null if there is none among the rows.
    const ScoreRow* own_best(std::string_view but_for = "") const {
        for (const ScoreRow& row : rows) {
            if (!row.summary.received && row.id != but_for) return &row;
        }
        return nullptr;
    }
};

}  // namespace roomfall::play
