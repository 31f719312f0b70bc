#include "input/facing.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace roomfall::input {
namespace {

constexpr float switching_angle = 57;  // The diagonal is at 45.

Command half_turn_round(Cell pole) { return half_turn_about(pole.x != 0 ? Axis::X : pole.y != 0 ? Axis::Y : Axis::Z); }

Command turn_about(Cell pole) {
    return command_for(*std::find_if(all_turns.begin(), all_turns.end(), [&](Turn t) { return t.pole() == pole; }));
}

}  // namespace

void Facing::follow(float yaw) {
    if (std::abs(std::remainder(yaw - 90.0F * static_cast<float>(quarter_), 360.0F)) < switching_angle) return;
    quarter_ = static_cast<int>(std::lround(yaw / 90) & 3);
}

Cell Facing::toward_viewer() const {
    constexpr std::array<Cell, 4> sides{{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}}};
    return sides[quarter_];
}

Command Facing::command_for(Action action) const {
    assert(steers(action));
    switch (action) {
        case Action::MoveLeft: return roomfall::command_for(-right());
        case Action::MoveRight: return roomfall::command_for(right());
        case Action::MoveAway: return roomfall::command_for(-toward_viewer());
        case Action::MoveToward: return roomfall::command_for(toward_viewer());
        case Action::TipAway: return turn_about(-right());
        case Action::TipToward: return turn_about(right());
        case Action::SpinLeft: return turn_about(-up);
        case Action::SpinRight: return turn_about(up);
        case Action::RollLeft:
        case Action::FlatTurnLeft: return turn_about(toward_viewer());
        case Action::RollRight:
        case Action::FlatTurnRight: return turn_about(-toward_viewer());
        case Action::HalfTip: return half_turn_round(right());
        case Action::HalfSpin: return half_turn_round(up);
        case Action::HalfRoll:
        case Action::FlatHalfTurn: return half_turn_round(toward_viewer());
        case Action::SoftDrop:
        case Action::FlatSoftDrop: return Command::Down;
        case Action::HardDrop: return Command::Drop;
        case Action::Freeze: return Command::Freeze;
        default: return Command::Hold;
    }
}

std::optional<Action> Facing::action_for(Command command, Layout layout) const {
    for (int i = 0; steers(static_cast<Action>(i)); ++i) {
        const auto action = static_cast<Action>(i);
        if (in_layout(action, layout) && command_for(action) == command) return action;
    }
    return std::nullopt;
}

}  // namespace roomfall::input
