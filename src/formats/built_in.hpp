#pragma once

#include <span>
#include <string>

#include "formats/files.hpp"

// What presets and piece sets share: each is an embedded TOML file, and a player may name a file in its place.
namespace roomfall::formats {

// Of data/`folder`/`name`.toml.
Source built_in_source(std::string_view folder, std::string_view name);

// Whether a word that is no built-in name was meant as a path, and not as a misspelt name.
bool meant_as_path(std::string_view word, const std::filesystem::path& folder);

// The TOML file for a command-line argument that is none of the `names` of this `kind` of thing.
Result<Source> source_instead_of(std::string_view kind, std::span<const std::string_view> names,
                                 const std::string& argument);

// The file's name without its folder and ending, fit to be a title.
std::string name_from_label(const Source& source);

}  // namespace roomfall::formats
