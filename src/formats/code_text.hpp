#pragma once

#include <string>
#include <string_view>

#include "formats/result.hpp"

// The outside of a code: bytes as letters and digits, behind a mark, a version, a length and a checksum.
//
// Chat programs wrap long words, put ">" before quoted lines, and take "_" and "-" for italics and for places to break.
// So a code has only letters and digits, and its reader skips everything else. The length says where it ends, whatever
// words follow it.
namespace roomfall::formats {

// The reader gets them back with up to seven zeros after them.
std::string spell_code(std::string_view bytes);
bool mentions_code(std::string_view text);
// Of the first code in a text that mentions one. An error has only the cause.
Result<std::string> read_code_text(std::string_view text);

}  // namespace roomfall::formats
