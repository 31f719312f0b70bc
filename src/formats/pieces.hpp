#pragma once

#include <optional>
#include <string>

#include "core/piece_set.hpp"
#include "formats/field.hpp"

// Piece files, and the built-in sets.
namespace roomfall::formats {

inline constexpr auto piece_set_names =
    name_table("tetracubes", "pentacubes", "polycubes", "soma", "flat", "tetrominoes", "tetrominoes-pivot",
               "tetrominoes-box", "pentominoes");

// In any letter case. Null if there is none of that name.
const PieceSet* find_piece_set(std::string_view name);
bool is_built_in(const PieceSet& set);

// A set that gives no name takes the file's.
Result<PieceSet> read_piece_file(const Source& source);
// A built-in set's name or a path, as typed on the command line.
Result<PieceSet> load_piece_set(const std::string& name_or_path);

// A set or a piece inside another file. After a mistake, the result means nothing.
PieceSet read_piece_set(const Field& table);
PieceDefinition read_piece(const Field& table);
Cells read_piece_cubes(const Field& list);

Value piece_set_value(const PieceSet& set);
Value piece_value(const PieceDefinition& piece);

}  // namespace roomfall::formats
