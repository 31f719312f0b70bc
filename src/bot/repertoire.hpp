#pragma once

#include <vector>

#include "bot/move_table.hpp"
#include "core/game.hpp"

namespace roomfall::bot {

// What the bot works out once for a game: the fixed rules, and how each piece moves.
class Repertoire {
public:
    explicit Repertoire(const Game& game) : owner_(game) {
        for (const Shape& shape : owner_.shapes()) move_table_.emplace_back(shape, rules().size, rules().kicks);
    }

    // Whether `game` is the same game, at any moment of it.
    bool serves(const Game& game) const { return game.shapes().data() == owner_.shapes().data(); }
    const Rules& rules() const { return owner_.rules(); }
    int dealt_shapes() const { return owner_.dealt_shapes(); }
    const MoveTable& move_table(ShapeId shape) const { return move_table_[shape]; }

private:
    Game owner_;  // Only keeps the rules and the shapes alive.
    std::vector<MoveTable> move_table_;
};

}  // namespace roomfall::bot
