#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/output.hpp"

// To add a subcommand, define its function in a file of its own, declare it here and list it in command_line.cpp.
namespace roomfall::cli {

enum class Need : std::uint8_t { Optional, Required };

struct Parameter {
    std::string name;   // "--seed" for an option; "SCRIPT" for an argument that goes by its place.
    std::string value;  // What follows an option, as in "N". Empty for a flag.
    std::string help;
    Need need = Need::Optional;
};

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    Exit (*run)(const Arguments&) = nullptr;
};

inline Parameter json_flag() { return {"--json", "", "Print JSON, for programs"}; }
inline Parameter script_argument() { return {"SCRIPT", "", "A script file, or - for standard input", Need::Required}; }

// What runs when no subcommand is named.
Subcommand play_command();

Subcommand simulate_command();
Subcommand render_command();
Subcommand scores_command();
Subcommand rules_command();
Subcommand pieces_command();
Subcommand code_command();
Subcommand replay_command();
Subcommand clip_command();
Subcommand bot_command();
Subcommand perft_command();
Subcommand solve_command();
Subcommand puzzle_command();

// In the order of the help. The manual page and the shells' completions are made from these too.
std::vector<Subcommand> subcommands();
// Its own, and those that every subcommand takes.
std::vector<Parameter> parameters_of(const Subcommand& command);

}  // namespace roomfall::cli
