#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Packs the "commands" of a record, such as "30z12D", into less than a general compressor can.
//
// A step is a letter and the ticks waited before it. Each is foretold from the steps just before: a key tends to
// repeat, a repeat comes after the same wait, and a drop is followed by a pause. The odds are learnt as the game goes,
// alike by the writer and the reader, and an asymmetric numeral system (rANS) spends on each only the bits that it is
// worth. Every number here is a part of version 1 of codes.
namespace roomfall::formats {

std::size_t count_steps(std::string_view letters);
// Of one or more players, as write_steps gives them.
std::string pack_steps(std::span<const std::string> players);
// `counts` has each player's steps. None if the bytes do not hold that many.
std::optional<std::vector<std::string>> unpack_steps(std::string_view bytes, std::span<const std::size_t> counts);

}  // namespace roomfall::formats
