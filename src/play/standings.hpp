#pragma once

#include <map>
#include <tuple>

#include "play/score_table.hpp"

namespace roomfall::play {

// Every finished game that has been read, and the ranked ones by table and in order.
class Standings {
public:
    void add(const std::string& id, const formats::RecordHeader& header);
    void remove(const std::string& id);
    void set_verdict(const std::string& id, Verdict verdict);
    void set_player(const std::string& id, const std::string& player);

    // A row among the ten best of some table that has not been checked, or null.
    const ScoreRow* next_unchecked() const;
    // From 1. It may be past the tenth.
    std::optional<int> rank_of(const std::string& id) const;
    // With ten rows each at most: by mode, and in each the presets in the menu's order, then the others by name.
    std::vector<ScoreTable> tables() const;
    std::optional<ScoreTable> table(const std::string& name) const;
    // By id, without those that do not replay.
    const std::map<std::string, StoredGame>& games() const { return games_; }
    // It changes whenever the rest may have.
    std::uint64_t version() const { return version_; }

private:
    // Naming a table takes far longer than reading a header, and most games share their rules with others.
    struct Naming {
        std::shared_ptr<const Rules> rules;
        std::optional<LiveRules> ranked;
        formats::Occasion occasion;
        std::string table;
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
        std::map<Order, ScoreRow> rows;
        std::map<Order, ScoreRow> mismatched;
    };
    struct Seat {
        std::string table;
        Order order;
    };

    const std::string& table_for(const formats::RecordHeader& header);
    ScoreRow* row(const std::string& id);

    std::multimap<const Rules*, Naming> namings_;
    std::map<std::string, Table> tables_;
    std::map<std::string, Seat> seats_;  // By id.
    std::map<std::string, StoredGame> games_;
    std::uint64_t version_ = 0;
};

}  // namespace roomfall::play
