#pragma once

#include <emscripten/val.h>

#include <optional>

#include "input/input_event.hpp"

// What page/input.js gathers, as the app's own types.
namespace roomfall::web {

// None for a key that the game does not know.
std::optional<input::InputEvent> event_of(const emscripten::val& event);

// `gamepads` is a list of the browser's Gamepad objects, all with the standard mapping.
input::PadStates pads_of(const emscripten::val& gamepads);

}  // namespace roomfall::web
