#pragma once

#include <cstdint>
#include <string_view>

#include "formats/remarks.hpp"

// Results go to standard output, and messages to standard error.
namespace roomfall::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

// Control characters other than line ends and tabs are spelt out.
void print(std::string_view text);
// One line, after the program's name.
void tell(std::string_view message);

// Each tells the error, and returns its status.
Exit failed(const formats::Error& error);
Exit bad_input(const formats::Error& error);

// As formats::load_rules and load_script, with their remarks told.
formats::Result<formats::RulesFile> open_rules(const std::string& name_or_path);
formats::Result<formats::Script> open_script(const std::string& argument);

// `status`, unless the results could not be written.
Exit finish_output(Exit status);

}  // namespace roomfall::cli
