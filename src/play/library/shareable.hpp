#pragma once

#include <string>
#include <variant>

#include "formats/record.hpp"
#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "play/library/positions.hpp"
#include "play/library/world_library.hpp"

namespace roomfall::play {

// Whatever a player can pass on. A script is a position, a puzzle or a challenge.
using Shareable = std::variant<formats::RulesFile, formats::Script, formats::Record, WorldFile>;

Result<std::string> code_for(const Shareable& thing);

struct SharedFile {
    std::string kind;  // As in "puzzle".
    std::string text;
    std::string_view ending;
    Place folder = exports_folder;
};

SharedFile file_of(const Shareable& thing);

}  // namespace roomfall::play
