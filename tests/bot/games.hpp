#pragma once

#include <algorithm>
#include <string_view>

#include "bot/search.hpp"
#include "formats/rules_file.hpp"
#include "support/positions.hpp"

// Games for the bot's tests.
namespace roomfall::test {

inline Setup preset_setup(std::string_view name, std::uint64_t seed = 1) {
    return {formats::find_preset(name)->rules, seed};
}

inline bot::Plan plan_for(const Game& game, int level = bot::strongest_level) {
    bot::Search search(bot::skill_of(level));
    search.start(game);
    search.think(bot::unlimited);
    return search.plan();
}

// The cells that the commands lock, sorted. None if one of them is refused.
inline Cells locked_by(Game game, const bot::Commands& commands) {
    Events events;
    for (const Command command : commands) append(events, game.apply(command));
    const auto locks = all_of_kind<event::Locked>(events);
    return locks.size() == 1 && all_of_kind<event::Refused>(events).empty() ? sorted(locks[0].cells) : Cells{};
}

// Columns of any height up to `top`, in which that percentage of the nodes is empty.
inline Cells ragged_stack(RoomSize size, int top, int hole_percent, Rng& rng) {
    Cells cubes;
    for (int z = 0; z < size.depth; ++z) {
        for (int x = 0; x < size.width; ++x) {
            const int height = rng.below(top + 1);
            for (int y = 0; y < height; ++y) {
                if (rng.below(100) >= hole_percent) cubes.push_back({x, y, z});
            }
        }
    }
    return cubes;
}

inline PieceDefinition grown_piece(int cubes, bool flat, Rng& rng) {
    PieceDefinition piece{"grown", {{0, 0, 0}}};
    while (static_cast<int>(piece.cubes.size()) < cubes) {
        // From one of the newest cubes, for long and bent shapes.
        const auto count = static_cast<int>(piece.cubes.size());
        const Cell from = piece.cubes[count - 1 - rng.below(rng.below(4) == 0 ? count : 1)];
        const Cell cube = from + face_steps[rng.below(flat ? 4 : 6)];
        if (std::find(piece.cubes.begin(), piece.cubes.end(), cube) == piece.cubes.end()) piece.cubes.push_back(cube);
    }
    return piece;
}

// A small room with any kill modes, scoring and pieces, and a stack that may be full of caves or reach the ceiling.
inline Setup odd_setup(Rng& rng) {
    const auto chance = [&](int in) { return rng.below(in) == 0; };
    Setup setup{.seed = rng.next()};
    Rules& rules = setup.rules;
    rules.size.width = 3 + rng.below(4);
    rules.size.depth = chance(3) ? 1 : 3 + rng.below(3);
    rules.size.height = chance(20) ? 60 : 4 + rng.below(8);
    rules.size.headroom = rng.below(5);
    rules.live.kill.x = chance(2);
    rules.live.kill.z = chance(2) && !rules.size.one_deep();
    rules.live.kill.plane = chance(2);
    rules.live.erase_order = chance(2) ? EraseOrder::InTurn : EraseOrder::Together;
    rules.live.scoring = static_cast<Scoring>(rng.below(3));
    rules.top_out = chance(2) ? TopOut::Layer : TopOut::Blocked;
    rules.randomizer = chance(2) ? Randomizer::Bag : Randomizer::Uniform;
    rules.kicks = !chance(4);
    rules.hold = chance(2);
    rules.preview = rng.below(3);
    rules.fade_ticks = rng.below(3);
    rules.pieces.spawn = static_cast<Spawn>(rng.below(3));
    rules.pieces.pieces = {bar(2)};
    for (int i = 0; i < 2; ++i) {
        const int cubes = chance(4) ? 6 + rng.below(max_piece_cubes - 5) : 3 + rng.below(3);
        rules.pieces.pieces.push_back(grown_piece(cubes, rules.size.one_deep(), rng));
    }
    if (rules.size.one_deep() && rules.size.width > 3 && chance(2))
        rules.pieces = preset_setup("standard-2d").rules.pieces;
    const int top = rng.below(rules.size.ceiling() + 1);
    setup.cubes = ragged_stack(rules.size, top, rng.below(90), rng);
    return setup;
}

// One that has a piece in play, which may have been moved about already.
inline Game odd_game(Rng& rng) {
    while (true) {
        Game game(odd_setup(rng));
        for (int moves = rng.below(2) * rng.below(12); moves > 0; --moves) {
            const auto command = static_cast<Command>(rng.below(static_cast<int>(command_names.size())));
            game.apply(command == Command::Drop ? Command::Down : command);
        }
        if (game.piece() != nullptr) return game;
    }
}

}  // namespace roomfall::test
