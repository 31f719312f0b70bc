#pragma once

#include <map>
#include <tuple>

#include "play/score_table.hpp"

namespace roomfall::play {

// Every ranked game that has been read, by table and in order.
class Standings {
public:
    // Leaves out a game that is unranked or unfinished.
    void add(const std::string& id, const formats::RecordHeader& header);
    void remove(const std::string& id);
    void set_verdict(const std::string& id, Verdict verdict);
    void set_player(const std::string& id, const std::string& player);

    // A row among the ten best of some table that has not been checked, or null.
    const ScoreRow* next_unchecked() const;
    // From 1. It may be past the tenth.
    std::optional<int> rank_of(const std::string& id) const;
    // With ten rows each at most: the presets in the menu's order, then the others by name, then "mixed".
    std::vector<ScoreTable> tables() const;

private:
    // Naming a table takes far longer than reading a header, and most games share their rules with others.
    struct Naming {
        std::shared_ptr<const Rules> rules;
        std::optional<LiveRules> ranked;
        std::string table;
    };
    struct Order {
        Score minus_score;
        formats::Date date;
        std::string id;

        bool operator<(const Order& other) const {
            return std::tie(minus_score, date, id) < std::tie(other.minus_score, other.date, other.id);
        }
    };
    struct Table {
        std::shared_ptr<const Rules> rules;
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
};

}  // namespace roomfall::play
