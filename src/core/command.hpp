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
    HalfTurnX,  // In the order of all_axes.
    HalfTurnY,
    HalfTurnZ,
    Freeze,  // Starts one that is charged, or ends one.
};

// As scripts and records spell them, in the order of the enumerators.
inline constexpr std::array<std::string_view, 17> command_names{"x-",   "x+",  "z-",  "z+",  "down",  "drop",
                                                                "hold", "rx+", "rx-", "ry+", "ry-",   "rz+",
                                                                "rz-",  "rx2", "ry2", "rz2", "freeze"};

constexpr std::string_view name_of(Command command) { return command_names[static_cast<int>(command)]; }

// What a referee does to a game. Online, where rooms do not tick together, each game's record has these too.
enum class Call : std::uint8_t {
    Threat,  // Of one holed layer.
    Win,
    Forfeit,
};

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

// The quarter turns, and then the half turns.
inline constexpr std::array turn_commands{Command::TurnXPlus,  Command::TurnXMinus, Command::TurnYPlus,
                                          Command::TurnYMinus, Command::TurnZPlus,  Command::TurnZMinus,
                                          Command::HalfTurnX,  Command::HalfTurnY,  Command::HalfTurnZ};

// Of a quarter turn.
constexpr std::optional<Turn> turn_of(Command command) {
    if (command < Command::TurnXPlus || command > Command::TurnZMinus) return std::nullopt;
    return all_turns[static_cast<int>(command) - static_cast<int>(Command::TurnXPlus)];
}

constexpr std::optional<Axis> half_turn_of(Command command) {
    if (command < Command::HalfTurnX || command > Command::HalfTurnZ) return std::nullopt;
    return all_axes[static_cast<int>(command) - static_cast<int>(Command::HalfTurnX)];
}

// By a quarter or by a half.
constexpr bool is_turn(Command command) { return turn_of(command) || half_turn_of(command); }

constexpr Command half_turn_about(Axis axis) {
    return static_cast<Command>(static_cast<int>(Command::HalfTurnX) + static_cast<int>(axis));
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
