#pragma once

#include <string>
#include <vector>

#include "cli/output.hpp"

namespace roomfall::cli {

// `words` are those after the program's name.
Exit run_command_line(std::vector<std::string> words);

}  // namespace roomfall::cli
