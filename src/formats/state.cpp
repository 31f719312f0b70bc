#include "formats/state.hpp"

namespace roomfall::formats {

Value::Table state_table(const Game& game) {
    Value::List next;
    for (const ShapeId id : game.next()) next.emplace_back(game.shape(id).name);
    const std::optional<ShapeId> held = game.held();
    const Tally& tally = game.tally();
    const GoalProgress progress = game.progress();
    Value goal;
    if (game.rules().goal.set()) goal = Value::Table{{"done", progress.done}, {"wanted", progress.wanted}};
    Value freeze;
    if (game.rules().has_freeze())
        freeze = Value::Table{{"charge", game.freeze().charge}, {"pieces_left", game.freeze().pieces_left}};
    return {{"status", game.status()},
            {"tick", game.ticks()},
            {"score", tally.score},
            {"speed", game.live().speed},
            {"placed", tally.placed},
            {"erased", unit_counts_value(tally.erased)},
            {"best_chain", tally.best_chain},
            {"goal", goal},
            {"freeze", freeze},
            {"piece", sorted(game.piece_cells())},
            {"held", held ? Value(game.shape(*held).name) : Value()},
            {"next", std::move(next)},
            {"cubes", sorted(game.grid().cells())},
            {"fading", game.fade() != nullptr ? sorted(game.fade()->erasure.cubes.cells()) : Cells{}},
            {"fade_alpha", game.fade_alpha()}};
}

Value unit_counts_value(const UnitCounts& counts) {
    return Value::Table{{"x", counts.x}, {"z", counts.z}, {"plane", counts.plane}};
}

}  // namespace roomfall::formats
