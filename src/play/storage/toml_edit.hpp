#pragma once

#include <optional>
#include <string>

#include "formats/value.hpp"

// Changes to a file that a player may have written by hand.
namespace roomfall::play {

struct TomlEntry {
    std::string section;  // Empty for a key that comes before the sections.
    std::string key;
    formats::Value value;
};

// `text` with the key of `entry` set to its value, and every other line and comment as it was. The key is added if it
// is not there. None if the text is not sound TOML, or gives that section in a way that cannot take another line.
std::optional<std::string> with_entry(const std::string& text, const TomlEntry& entry);

// The lines of `text` that are only comments.
std::string comments_of(const std::string& text);

}  // namespace roomfall::play
