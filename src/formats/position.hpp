#pragma once

#include "core/setup.hpp"
#include "formats/field.hpp"

// The prepared position that a script or a record starts from: the keys "cubes" and "queue".
namespace roomfall::formats {

// The name of a queued piece that has the shape of none in the set.
inline constexpr std::string_view unnamed_piece = "custom";

// `setup` must have its rules.
void read_position(const Field& table, Setup& setup);
// Adds the keys that are not empty.
void write_position(const Setup& setup, Value::Table& table);

}  // namespace roomfall::formats
