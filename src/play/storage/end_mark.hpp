#pragma once

#include <string>
#include <string_view>

// Most beginnings of a TOML file are sound TOML too. So the files that the game writes say where they end.
namespace roomfall::play {

std::string with_end_mark(std::string_view toml);
// Whether this is only the start of such a file, or nothing at all. A file that a player wrote needs no mark.
bool cut_short(std::string_view bytes);

// Where more may be added to a text, which may have no mark.
std::size_t end_mark_at(std::string_view text);
// Whether a line is one of the two that the mark is made of.
bool is_end_mark(std::string_view line);

}  // namespace roomfall::play
