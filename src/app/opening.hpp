#pragma once

#include "app/shell.hpp"
#include "formats/script.hpp"

namespace roomfall::app {

// What the command line asks for.
struct Launch {
    std::optional<formats::RulesFile> rules;
    std::optional<formats::Script> script;
    std::optional<std::uint64_t> seed;
    bool demo = false;
};

// Each of these leaves the saved game, or the one in play, to be continued later.
void launch(Shell& shell, const Launch& wanted);
// Opens a file as what it is. If it cannot be read, the player is told why, nothing else changes, and
// the result is false.
bool open_file(Shell& shell, Screen& screen, const std::string& path);

}  // namespace roomfall::app
