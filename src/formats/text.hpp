#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Text from players and their files. Every function takes any bytes, and returns valid UTF-8.
namespace roomfall::formats {

// A saved text as UTF-8 with "\n" line ends and no byte-order mark, whether it was UTF-8, UTF-16, UTF-32 or
// Windows-1252. None if it is not text at all.
std::optional<std::string> decode_text(std::string_view bytes);
// Otherwise decode_text has to take it for Windows-1252.
bool is_unicode(std::string_view bytes);

// With each accent that was typed apart from its letter joined to it, where Unicode has one character for both (NFC).
std::string composed(std::string_view text);
// Whether it has Arabic, Hebrew or the like.
bool reads_right_to_left(std::string_view text);

// For a terminal or a message: control characters are spelt out, as in "\x1b".
std::string printable(std::string_view text);
// Printable, in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// A name or title as it is stored: one line with no control characters or outer spaces, of a limited length.
std::string tidy_line(std::string_view text, std::size_t max_characters);

std::size_t count_characters(std::string_view text);
// At most `count` characters. An accent that is stored apart from its letter goes or stays with it.
std::string first_characters(std::string_view text, std::size_t count);

// These three know only ASCII, which is all that built-in names use. They return other bytes as they are.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
// The place of `name`, whatever its letter case and outer spaces. An exact match wins.
std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string_view> names);

// The one of `names`, which must not be empty, that takes the fewest edits to reach.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> names);
// As in: unknown preset "rom"; did you mean "room"? If no name is near, it lists them.
std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string_view> names);

}  // namespace roomfall::formats
