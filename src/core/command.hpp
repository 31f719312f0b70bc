#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/geometry.hpp"

namespace roomfall {

// What a player, a bot or a record can do to the piece. Commands speak the room's axes, never the camera's.
enum class Command : std::uint8_t {
    XMinus,
    XPlus,
    ZMinus,
    ZPlus,
    Down,  // One layer; never locks.
    Drop,
    Hold,
    TurnXPlus,  // Anticlockwise, seen from the axis's positive end. The turns are in the order of all_turns.
    TurnXMinus,
    TurnYPlus,
    TurnYMinus,
    TurnZPlus,
    TurnZMinus,
};

// As scripts and records spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 13> command_names{"x-",  "x+",  "z-",  "z+",  "down", "drop", "hold",
                                                                "rx+", "rx-", "ry+", "ry-", "rz+",  "rz-"};

constexpr std::string_view name_of(Command command) { return command_names[static_cast<int>(command)]; }

inline constexpr std::array side_moves{Command::XMinus, Command::XPlus, Command::ZMinus, Command::ZPlus};

// The step of a move, `Down` included.
constexpr std::optional<Cell> step_of(Command command) {
    switch (command) {
        case Command::XMinus: return Cell{-1, 0, 0};
        case Command::XPlus: return Cell{1, 0, 0};
        case Command::ZMinus: return Cell{0, 0, -1};
        case Command::ZPlus: return Cell{0, 0, 1};
        case Command::Down: return -up;
        default: return std::nullopt;
    }
}

constexpr std::optional<Turn> turn_of(Command command) {
    if (command < Command::TurnXPlus) return std::nullopt;
    return all_turns[static_cast<int>(command) - static_cast<int>(Command::TurnXPlus)];
}

constexpr Command command_for(Turn turn) {
    return static_cast<Command>(static_cast<int>(Command::TurnXPlus) + turn.index());
}

// For one level step.
constexpr Command command_for(Cell step) {
    if (step.x != 0) return step.x < 0 ? Command::XMinus : Command::XPlus;
    return step.z < 0 ? Command::ZMinus : Command::ZPlus;
}

}  // namespace roomfall
