#pragma once

#include "support/driver.hpp"

// What must hold whatever a player does. Each throws std::logic_error if it does not.
namespace roomfall::test::monkey {

void require(bool holds, std::string_view what);

void check_frame(const Driver& play, const app::FrameResult& result);
// The game in play, recorded, written, read and played again, is the same game.
void check_recording(const Driver& play);
// Nothing that the game wrote is refused by the game, and the log can be printed. Returns the number of records.
std::size_t check_storage(Driver& play);

}  // namespace roomfall::test::monkey
