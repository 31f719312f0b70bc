#pragma once

#include <string>

#include "core/rules.hpp"
#include "formats/look.hpp"

// Rules files, and the presets.
namespace roomfall::formats {

struct RulesFile {
    std::string name;  // The preset's, or the file's without its ending.
    Rules rules;       // With no problem.
    RulesLook look;

    friend bool operator==(const RulesFile&, const RulesFile&) = default;
};

// In the menu's order; the first is the default.
inline constexpr auto preset_names =
    name_table("room", "starter", "cross", "pit-flat", "pit-soma", "pit-wild", "wide-2d", "mosaic-2d", "standard-2d");

// In any letter case. Null if there is none of that name.
const RulesFile* find_preset(std::string_view name);
const RulesFile& default_preset();
// The preset that `field` names; the default if it is absent.
const RulesFile& read_preset_name(const Field& field);

// A file that gives no title has its name as its title.
Result<RulesFile> read_rules_file(const Source& source);
// A preset's name or a path, as typed on the command line.
Result<RulesFile> load_rules(const std::string& name_or_path);

// The TOML for a file in `folder`, with every key and the pieces, so that it needs no other file but its pictures.
std::string write_rules_file(const RulesFile& file, const std::filesystem::path& folder = {});

}  // namespace roomfall::formats
