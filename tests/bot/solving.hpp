#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "bot/solver.hpp"
#include "formats/puzzles.hpp"
#include "games.hpp"
#include "support/plain_search.hpp"

// For the tests of the solver and its parts.
namespace roomfall::test {

inline bot::Solution solved(const Game& game, bot::Nodes limit = bot::default_solver_limit,
                            bot::Nodes slice = bot::unlimited) {
    bot::Solver solver;
    solver.start(game, limit);
    while (!solver.think(slice)) {
    }
    return solver.solution();
}

inline Game after_commands(Game game, const bot::Commands& commands) {
    for (const Command command : commands) game.apply(command);
    while (game.status() == Status::Erasing) game.tick();
    return game;
}

// Checks on the way that each move is what it says.
inline Game after_solution(Game game, const bot::Solution& solution) {
    game = after_commands(game, {});
    for (const bot::Plan& move : solution.moves) {
        EXPECT_EQ(locked_by(game, move.commands), sorted(move.cells));
        EXPECT_EQ(move.hold, move.commands.front() == Command::Hold);
        game = after_commands(game, move.commands);
    }
    return game;
}

// The oracle: whether some resting places win within that many pieces. It plays each of them in a real game.
inline bool plainly_winnable(const Game& game, int pieces) {
    if (game.ended() || pieces == 0) return game.win() != nullptr;
    const auto wins_from = [&](const Game& start) {
        if (start.piece() == nullptr) return false;
        const Shape& shape = start.shape(start.piece()->shape);
        const auto places = plain_resting_cells(start.grid(), shape, start.piece()->pose, start.rules().kicks);
        return std::any_of(places.begin(), places.end(), [&](const Cells& cells) {
            return plainly_winnable(after_commands(start, bot::find_route(start, cells).value()), pieces - 1);
        });
    };
    return wins_from(game) || (game.can_hold() && wins_from(after_commands(game, {Command::Hold})));
}

// Takes a piece out of the stack, so that there is often a place where it just fits.
inline PieceDefinition carve_piece(Cells& stack, int cubes, Rng& rng) {
    Cells piece;
    while (std::ssize(piece) < cubes) {
        Cells beside = stack;
        std::erase_if(beside, [&](Cell cell) {
            const auto touches = [&](Cell cube) { return dot(cell - cube, cell - cube) == 1; };
            return !piece.empty() && std::none_of(piece.begin(), piece.end(), touches);
        });
        if (beside.empty()) break;
        piece.push_back(beside[rng.below(static_cast<int>(beside.size()))]);
        std::erase(stack, piece.back());
    }
    return piece.empty() ? cube() : PieceDefinition{"carved", normalised(piece)};
}

inline Setup built_in(std::string_view name) {
    const auto& all = formats::built_in_puzzles();
    return std::find_if(all.begin(), all.end(), [&](const auto& puzzle) { return puzzle.name == name; })->script.setup;
}

}  // namespace roomfall::test
