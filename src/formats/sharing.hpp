#pragma once

#include <string>

#include "formats/record.hpp"
#include "formats/rules_file.hpp"
#include "formats/script.hpp"

// The codes of what a player can pass on. Each needs no other file, and has none of the player's pictures.
namespace roomfall::formats {

// These fail only past a code's limits.
Result<std::string> code_of(const RulesFile& rules);
Result<std::string> code_of(const Script& script);
Result<std::string> code_of(Record record);
// Of a world file, without its comments.
Result<std::string> code_of_world(const Source& source);

// The position that a script reaches. The error says why it can be no fumen.
Result<std::string> fumen_of(const Script& script);

}  // namespace roomfall::formats
