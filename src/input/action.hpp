#pragma once

#include <cstdint>

#include "core/rules.hpp"

namespace roomfall::input {

// What a button means to the player. Directions are the screen's.
enum class Action : std::uint8_t {
    MoveLeft,
    MoveRight,
    MoveAway,
    MoveToward,
    TipAway,  // The top of the piece goes away from the viewer.
    TipToward,
    SpinLeft,  // Its near side goes left.
    SpinRight,
    RollLeft,  // Its top goes left.
    RollRight,
    HalfTip,
    HalfSpin,
    HalfRoll,
    SoftDrop,
    FlatTurnRight,
    FlatTurnLeft,
    FlatHalfTurn,
    FlatSoftDrop,
    HardDrop,
    Hold,
    Freeze,
    Hint,
    Undo,
    Redo,
    Retry,
    Glass,
    CutLower,
    CutHigher,
    ViewLeft,
    ViewRight,
    ViewTop,
    ViewFront,
    ViewSide,
    WholeRoom,
    ViewReset,
    ZoomIn,
    ZoomOut,
    Pause,
    Panel,
    Help,
    Mute,
    FullScreen,
    Screenshot,
};
inline constexpr int action_count = static_cast<int>(Action::Screenshot) + 1;

constexpr bool steers(Action action) { return action <= Action::Freeze; }
constexpr bool is_half_turn(Action action) {
    return (action >= Action::HalfTip && action <= Action::HalfRoll) || action == Action::FlatHalfTurn;
}
// Few rules have these, so in the others their keys do nothing at all.
constexpr bool offered(Action action, const Rules& rules) {
    return action == Action::Freeze ? rules.has_freeze() : !is_half_turn(action) || rules.half_turns;
}

// What each of two players at one keyboard has keys of their own for.
constexpr bool is_personal(Action action) {
    return steers(action) || action == Action::ViewLeft || action == Action::ViewRight;
}

// One-deep rooms have keys of their own.
enum class Layout : std::uint8_t { Deep, Flat };

constexpr bool in_layout(Action action, Layout layout) {
    const bool flat_only = action >= Action::FlatTurnRight && action <= Action::FlatSoftDrop;
    const bool deep_only = (action >= Action::MoveAway && action <= Action::SoftDrop) ||
                           (action >= Action::Glass && action <= Action::ZoomOut);
    return layout == Layout::Flat ? !deep_only : !flat_only;
}

}  // namespace roomfall::input
