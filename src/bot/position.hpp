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
    bool in_combo = false;
    bool frozen = false;
    int incoming = 0;     // Holed layers that have been announced,
    int rising = 0;       // and those of them that rise if this piece erases nothing.
    bool versus = false;  // Erasing cancels them.

    const Rules& rules() const { return repertoire->rules(); }
    const Model& model(Reach reach) const { return built_in_model(family_of(rules(), live.kill, reach)); }
    const MoveTable& move_table(ShapeId shape) const { return repertoire->move_table(shape); }
    // The piece that is placed, with or without a hold first. After a hold it must be a known one.
    ShapeId played(bool hold) const { return !hold ? pieces[0] : held ? *held : pieces[1]; }
};

// The rules to play by. In a Freeze, lines are certain to go and can be left to chance, so the bot builds planes as it
// would in a pit; unless the stack is so high that it needs the lines to last.
inline LiveRules rules_to_play_by(const Game& game) {
    constexpr int layers_to_spare = 4;
    LiveRules live = game.live();
    const bool builds = game.freeze().on() && live.kill.plane && live.erase_order == EraseOrder::Together;
    if (builds && game.grid().top() + layers_to_spare <= game.rules().size.height)
        live.kill = {.x = false, .plane = true};
    return live;
}

// `game` must have a piece in play. `known` is used again if it serves this game.
inline Position position_of(const Game& game, std::shared_ptr<const Repertoire> known = nullptr) {
    if (!known || !known->serves(game)) known = std::make_shared<const Repertoire>(game);
    Position position{.repertoire = std::move(known),
                      .live = rules_to_play_by(game),
                      .grid = game.grid(),
                      .pieces = {game.piece()->shape},
                      .pose = game.piece()->pose,
                      .held = game.held(),
                      .can_hold = game.can_hold(),
                      .unseen = game.dealer().possible_next(),
                      .placed = game.tally().placed,
                      .in_combo = game.feats().combo > 0,
                      .frozen = game.freeze().on(),
                      .incoming = game.siege().threatening(),
                      .rising = game.freeze().on() ? 0 : std::min(game.siege().due(game.ticks()), Siege::most_rising),
                      .versus = game.setup().versus};
    position.pieces.insert(position.pieces.end(), game.next().begin(), game.next().end());
    return position;
}

}  // namespace roomfall::bot
