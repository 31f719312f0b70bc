#pragma once

#include <string>
#include <vector>

#include "formats/value.hpp"
#include "play/storage/toml_edit.hpp"
#include "settings/settings.hpp"

// The settings as the sections and keys of their file.
namespace roomfall::settings {

inline constexpr int settings_version = 1;

using SettingsEntry = play::TomlEntry;

// Every setting, always in the same order.
std::vector<SettingsEntry> settings_entries(Settings settings);

// Reads the keys that are there. Returns a complaint about each that cannot be used; those keep their value.
std::vector<std::string> read_settings(const formats::Value& root, Settings& settings);

}  // namespace roomfall::settings
