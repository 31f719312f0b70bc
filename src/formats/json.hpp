#pragma once

#include <string>

#include "formats/files.hpp"
#include "formats/value.hpp"

namespace roomfall::formats {

// Refuses a key that is given twice, and whatever is past the limits on size, nesting and the number of values.
Result<Value> parse_json(const Source& source);

// On one line, with no line end.
std::string to_json(const Value& value);
// With each entry of the outermost list or table on a line of its own.
std::string to_json_lines(const Value& value);

}  // namespace roomfall::formats
