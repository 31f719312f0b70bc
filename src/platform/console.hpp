#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

// The program's arguments and standard streams. All text is UTF-8, with "\n" for a line end, on every system.
namespace roomfall::platform {

// Call it before anything is opened or printed. Returns the arguments that follow the program's name.
std::vector<std::string> start_console(int argc, char** argv);

void write_output(std::string_view text);
// False if any of the output could not be written.
bool flush_output();

void write_error(std::string_view text);
// One line on standard error, after the program's name.
inline void report(std::string_view message) { write_error("roomfall: " + formats::printable(message) + '\n'); }
// The same for why the program ends. After a double click on Windows nobody would see that, so it is put in a box.
void report_failure(std::string_view message);
bool errors_reach_a_terminal();

// Throws away what libraries write to standard error during `work`.
void with_libraries_silenced(const std::function<void()>& work);

}  // namespace roomfall::platform
