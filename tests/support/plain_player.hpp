#pragma once

#include <algorithm>
#include <limits>

#include "formats/rules_file.hpp"
#include "play/session/session.hpp"

// A player that is just good enough to erase things: it turns, slides and drops each piece where it lies most snugly.
namespace roomfall::test {

inline int untidiness(const Grid& grid, const Cells& cells) {
    int cost = 0;
    for (const Cell cell : cells) {
        cost += 3 * cell.y;
        for (const Cell step : face_steps) {
            if (grid.node(cell + step) != Node::Empty) {
                cost -= step == up ? 0 : 2;
            } else if (step == -up && std::find(cells.begin(), cells.end(), cell + step) == cells.end()) {
                cost += 14;
            }
        }
    }
    return cost;
}

inline std::vector<Command> plain_move(const Game& game) {
    using Way = std::pair<Pose, std::vector<Command>>;
    const Grid& grid = game.grid();
    const Shape& shape = game.shape(game.piece()->shape);
    std::vector<Way> ways{{game.piece()->pose, {}}};
    const auto extend = [&](std::size_t from, Command command, Pose pose) {
        ways.emplace_back(pose, ways[from].second);
        ways.back().second.push_back(command);
    };
    for (std::size_t from = 0; from < ways.size(); ++from) {
        for (const Turn turn : all_turns) {
            const std::optional<Pose> pose = try_turn(grid, shape, ways[from].first, turn, game.rules().kicks);
            const auto same = [&](const Way& way) { return pose && way.first.orientation == pose->orientation; };
            if (pose && std::none_of(ways.begin(), ways.end(), same)) extend(from, command_for(turn), *pose);
        }
    }
    for (const Command move : side_moves) {
        for (std::size_t from = 0; from < ways.size(); ++from) {
            if (const auto pose = try_move(grid, shape, ways[from].first, step_of(move).value_or(Cell{}))) {
                const std::vector<Command>& so_far = ways[from].second;
                const bool going_back =
                    !so_far.empty() && step_of(so_far.back()) == ways[from].first.origin - pose->origin;
                if (!going_back) extend(from, move, *pose);
            }
        }
    }
    std::vector<Command> best;
    int least = std::numeric_limits<int>::max();
    for (const Way& way : ways) {
        const int cost = untidiness(grid, shape.cells(landed(grid, shape, way.first)));
        if (cost < least) best = way.second;
        least = std::min(least, cost);
    }
    best.push_back(Command::Drop);
    return best;
}

// Plays until `pieces` more have locked or the session has ended, and waits `pause` ticks after each command.
inline void play_plainly(play::Session& session, int pieces, int pause = 1) {
    for (int piece = 0; piece < pieces && !session.ended(); ++piece) {
        if (session.game().piece() != nullptr) {
            for (const Command command : plain_move(session.game())) {
                session.apply(command);
                for (int tick = 0; tick < pause; ++tick) session.tick();
            }
        }
        while (session.status() == Status::Erasing) session.tick();
    }
}

// A ranked game that the player ended after some pieces.
inline play::Record finished_game(const formats::RulesFile& rules, int pieces, std::uint64_t seed = 1,
                                  formats::Date date = 1'800'000'000) {
    play::Session session{play::Plan::game(rules, seed)};
    play_plainly(session, pieces);
    session.give_up();
    return session.record(date);
}

}  // namespace roomfall::test
