#pragma once

#include <string>

#include "formats/files.hpp"
#include "formats/value.hpp"

namespace roomfall::formats {

// Refuses whatever is past the limits on size and nesting. Dates and times become strings.
Result<Value> parse_toml(const Source& source);

// In the table's order, except that plain keys must come before sections. Keys with no value are left out.
std::string to_toml(const Value::Table& table);

}  // namespace roomfall::formats
