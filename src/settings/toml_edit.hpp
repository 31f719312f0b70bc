#pragma once

#include "settings/settings_keys.hpp"

namespace roomfall::settings {

// `text` with the key of `entry` set to its value, and every other line and comment as it was. The key is added if it
// is not there. None if the text is not sound TOML, or gives that section in a way that cannot take another line.
std::optional<std::string> with_entry(const std::string& text, const SettingsEntry& entry);

// The lines of `text` that are only comments.
std::string comments_of(const std::string& text);

}  // namespace roomfall::settings
