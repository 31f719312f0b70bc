#pragma once

#include <string>

#include "core/command.hpp"
#include "core/rules.hpp"
#include "core/setup.hpp"
#include "formats/look.hpp"
#include "formats/medals.hpp"

// Rules files, and the presets.
namespace roomfall::formats {

// How every game of a stage begins: the keys "cubes", "queue" and "seed".
struct Opening {
    Cells cubes;
    std::vector<PieceDefinition> queue;
    std::optional<std::uint64_t> seed;

    friend bool operator==(const Opening&, const Opening&) = default;
};

struct RulesFile {
    std::string name;  // The preset's, or the file's without its ending.
    Rules rules;       // With no problem.
    RulesLook look;
    Opening opening;
    std::optional<Marks> marks;
    // Shown before a stage is played: from its opening, with the seed 1 unless it has its own, and with no gravity.
    std::vector<Command> demo;

    bool is_stage() const { return opening != Opening{}; }
    // `seed` is for a file that gives none.
    Setup setup(std::uint64_t seed) const { return {rules, opening.seed.value_or(seed), opening.cubes, opening.queue}; }
    // Without what holds only for these very rules.
    RulesFile room() const { return {name, rules, look}; }

    friend bool operator==(const RulesFile&, const RulesFile&) = default;
};

// The first is the default of scripts and rules files.
inline constexpr auto preset_names = name_table("room", "starter", "cross", "pit-flat", "pit-soma", "pit-wild",
                                                "wide-2d", "mosaic-2d", "standard-2d", "marathon", "modern-2d");

// In any letter case. Null if there is none of that name.
const RulesFile* find_preset(std::string_view name);
const RulesFile& default_preset();
// What a player gets until they choose another.
inline const RulesFile& main_preset() { return *find_preset("marathon"); }
// The preset that `field` names; the default if it is absent.
const RulesFile& read_preset_name(const Field& field);

// A file that gives no title has its name as its title.
Result<RulesFile> read_rules_file(const Source& source);
// A preset's name or a path, as typed on the command line.
Result<RulesFile> load_rules(const std::string& name_or_path);

// The TOML for a file in `folder`, with every key and the pieces, so that it needs no other file but its pictures.
std::string write_rules_file(const RulesFile& file, const std::filesystem::path& folder = {});

}  // namespace roomfall::formats
