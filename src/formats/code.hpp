#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/files.hpp"
#include "formats/names.hpp"

// Codes: a whole file as one word, to be pasted. A code unpacks to the text of that file, which the file's own reader
// then checks as it would any other. formats/sharing.hpp makes the codes of the game's values.
namespace roomfall::formats {

// A code holds these numbers, so a new kind goes at the end.
enum class CodeKind : std::uint8_t { Rules, Script, Record, World };

template <>
inline constexpr auto names_of<CodeKind> = name_table("rules file", "script", "record", "world");

// `text` is a sound file of that kind. It fails only past the limits.
Result<std::string> pack_code(CodeKind kind, std::string_view text);
// `page` is the address of the web page. What follows a "#" is sent to no server.
inline std::string link_to(std::string_view page, std::string_view code) {
    return std::string(page).append("#").append(code);
}

// Whether these bytes are JSON or TOML, by their first letter or by a line with a key. They may have mistakes.
bool written_as_file(std::string_view bytes);
// Whether they have a code, a link with one or a fumen, among any other words. A file that only names one does not.
bool holds_code(std::string_view bytes);

struct Unpacked {
    CodeKind kind = CodeKind::Script;
    Source file;  // It has no folder, so it can name no other file.
};

// Of a source that holds a code.
Result<Unpacked> unpack_code(const Source& source);
// The file that the source's code stands for, or else the source itself.
Result<Source> unpacked(CodeKind wanted, Source source);
// The same, for and_then().
inline auto unpacker(CodeKind wanted) {
    return [wanted](Source source) { return unpacked(wanted, std::move(source)); };
}

}  // namespace roomfall::formats
