#include "play/round/splits.hpp"

namespace roomfall::play {

std::optional<GoalProgress> way_to_win(const Game& game) {
    if (game.rules().goal.set()) return game.progress();
    if (game.finish_cubes() == 0) return std::nullopt;
    return GoalProgress{game.tally().cubes_erased, game.finish_cubes()};
}

void Splits::follow(const Game& game) {
    const std::optional<GoalProgress> way = way_to_win(game);
    if (!way || way->wanted == 0) return;
    // The last is the win itself, which waits for the waves.
    const std::int64_t passed =
        game.win() != nullptr ? parts : std::min(way->done, way->wanted - 1) * parts / way->wanted;
    while (std::ssize(ticks_) < passed) ticks_.push_back(game.ticks());
}

}  // namespace roomfall::play
