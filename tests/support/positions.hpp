#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/game.hpp"
#include "support/print.hpp"

// Small pieces, drawn rooms and ways to play them, for tests that need no files.
namespace roomfall::test {

inline PieceDefinition cube() { return {"cube", {{0, 0, 0}}}; }
inline PieceDefinition ell() { return {"L", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}}}; }

inline PieceDefinition bar(int length, Axis axis = Axis::X) {
    PieceDefinition piece{"bar"};
    for (int i = 0; i < length; ++i) piece.cubes.push_back(step_along(axis) * i);
    return piece;
}

// The cubes of a drawing with '#' for each. The first line is the top layer; a space starts the next row in z.
inline Cells drawn(std::initializer_list<std::string_view> layers) {
    Cells cells;
    int y = static_cast<int>(layers.size());
    for (const std::string_view layer : layers) {
        Cell cell{0, --y, 0};
        for (const char node : layer) {
            if (node == '#') cells.push_back(cell);
            cell = node == ' ' ? Cell{0, y, cell.z + 1} : cell + step_along(Axis::X);
        }
    }
    return sorted(cells);
}

inline Grid grid_of(RoomSize size, const Cells& cubes) {
    Grid grid(size);
    for (const Cell cell : cubes) grid.fill(cell);
    return grid;
}

// The default rules in a room of `size` that deals only `piece`.
inline Setup setup_of(RoomSize size, PieceDefinition piece = cube(), Cells cubes = {}) {
    Setup setup{.cubes = std::move(cubes)};
    setup.rules.size = size;
    setup.rules.pieces.pieces = {std::move(piece)};
    return setup;
}

inline void append(Events& events, const Events& more) { events.insert(events.end(), more.begin(), more.end()); }

inline Events play(Game& game, std::initializer_list<Command> commands) {
    Events events;
    for (const Command command : commands) append(events, game.apply(command));
    return events;
}

inline Events let_pass(Game& game, int ticks) {
    Events events;
    for (int i = 0; i < ticks; ++i) append(events, game.tick());
    return events;
}

// Drops the piece and waits out any fades.
inline Events drop_and_settle(Game& game) {
    Events events = game.apply(Command::Drop);
    while (game.status() == Status::Erasing) append(events, game.tick());
    return events;
}

template <typename Kind>
std::vector<Kind> all_of_kind(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const auto* const one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
}

}  // namespace roomfall::test
