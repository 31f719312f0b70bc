#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bot/model_library.hpp"
#include "bot/repertoire.hpp"

namespace roomfall::bot {

// All that a player can know with a piece in play. The search gets nothing else, so it cannot see further.
struct Position {
    std::shared_ptr<const Repertoire> repertoire;
    LiveRules live;
    Grid grid{RoomSize{}};
    std::vector<ShapeId> pieces;  // The one in play, then the preview.
    Pose pose;
    std::optional<ShapeId> held;
    bool can_hold = false;
    std::vector<ShapeId> unseen;  // What the piece after `pieces` could be.
    std::int64_t placed = 0;

    const Rules& rules() const { return repertoire->rules(); }
    const Model& model() const { return model_for(rules(), live.kill); }
    const MoveTable& move_table(ShapeId shape) const { return repertoire->move_table(shape); }
    // The piece that is placed, with or without a hold first. After a hold it must be a known one.
    ShapeId played(bool hold) const { return !hold ? pieces[0] : held ? *held : pieces[1]; }
};

// `game` must have a piece in play. `known` is used again if it serves this game.
inline Position position_of(const Game& game, std::shared_ptr<const Repertoire> known = nullptr) {
    if (!known || !known->serves(game)) known = std::make_shared<const Repertoire>(game);
    Position position{.repertoire = std::move(known),
                      .live = game.live(),
                      .grid = game.grid(),
                      .pieces = {game.piece()->shape},
                      .pose = game.piece()->pose,
                      .held = game.held(),
                      .can_hold = game.can_hold(),
                      .unseen = game.dealer().possible_next(),
                      .placed = game.tally().placed};
    position.pieces.insert(position.pieces.end(), game.next().begin(), game.next().end());
    return position;
}

}  // namespace roomfall::bot
