#pragma once

#include <set>
#include <tuple>

#include "play/scores/score_table.hpp"

namespace roomfall::play {

// Every finished game that has been read, and the ranked ones by table and in order.
class Standings {
public:
    void add(const std::string& id, const formats::RecordHeader& header, Verdict verdict = Verdict::Sound);
    void remove(const std::string& id);

    // From 1. It may be past the tenth.
    std::optional<int> rank_of(const std::string& id) const;
    // With ten rows each at most: by mode, and in each the presets in the menu's order, then the others by name.
    std::vector<ScoreTable> tables() const;
    std::optional<ScoreTable> table(const std::string& name) const;
    // By id.
    const std::map<std::string, ScoreRow>& games() const { return games_; }
    // It changes whenever the rest may have.
    std::uint64_t version() const { return version_; }

private:
    // Telling what rules are takes far longer than adding a game, and most games share theirs with others.
    struct Known {
        std::shared_ptr<const Rules> rules;
        LiveRules ranked;
        ScoreTable heading;  // For a game with no occasion.
    };
    struct Order {
        std::int64_t cost;  // The ticks, or the score negated.
        formats::Date date;
        std::string id;

        bool operator<(const Order& other) const {
            return std::tie(cost, date, id) < std::tie(other.cost, other.date, other.id);
        }
    };
    struct Table {
        ScoreTable heading;  // With no rows.
        std::set<Order> rows;
        std::set<Order> mismatched;
    };

    const ScoreTable& heading_for(const formats::RecordHeader& header);
    std::vector<ScoreRow> best_of(const std::set<Order>& rows) const;

    std::multimap<const Rules*, Known> known_;
    std::map<std::string, Table> tables_;
    std::map<std::string, ScoreRow> games_;
    std::map<std::string, std::int64_t> costs_;  // Of the ranked games, by id.
    std::uint64_t version_ = 0;
};

}  // namespace roomfall::play
