#include "formats/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "formats/built_in.hpp"
#include "formats/limits.hpp"
#include "formats/toml.hpp"

namespace roomfall::formats {
namespace {

constexpr std::size_t flat_axes = 2;

Cells read_cells(const Field& list, int max_cells, std::size_t axes) {
    Cells cells;
    list.for_each(max_cells, [&](const Field& item) {
        const Cell cell = item.cell(axes);
        const Range range = piece_coordinates;
        if (!range.contains(cell.x) || !range.contains(cell.y) || !range.contains(cell.z)) {
            item.refuse(fmt::format("each coordinate must be from {} to {}", range.low, range.high));
        }
        if (axes == flat_axes && cell.z != 0) item.refuse("turn tables are flat: z must be 0");
        cells.push_back(cell);
    });
    return cells;
}

Cells read_cubes(const Field& list, std::size_t axes) {
    Cells cubes = read_cells(list, max_piece_cubes, axes);
    if (!list) return cubes;
    const Cells ordered = sorted(cubes);
    if (const auto twice = std::adjacent_find(ordered.begin(), ordered.end()); twice != ordered.end()) {
        list.refuse(fmt::format("the cube [{}, {}, {}] is given twice", twice->x, twice->y, twice->z));
    }
    if (cubes.empty()) list.refuse("a piece needs at least one cube");
    if (!joined_face_to_face(cubes)) list.refuse("the cubes must be joined face to face");
    return cubes;
}

// A state far from the others would carry the piece through the stack, and need a huge list of kicks.
bool near_each_other(const Cells& a, const Cells& b) {
    Cells both = a;
    both.insert(both.end(), b.begin(), b.end());
    const Cell size = bounds(both).size();
    return std::max(size.x, size.y) <= 2 * static_cast<int>(a.size()) + 1;
}

std::vector<TurnTable> read_turns(const Field& list) {
    std::vector<TurnTable> turns;
    list.for_each(max_turn_tables, [&](const Field& table) {
        table.allow_keys(name_table("cubes", "clockwise_kicks", "anticlockwise_kicks"));
        const Field cubes = table.required("cubes");
        turns.push_back({read_cubes(cubes, flat_axes), read_cells(table["clockwise_kicks"], max_kicks, flat_axes),
                         read_cells(table["anticlockwise_kicks"], max_kicks, flat_axes)});
        const Cells& first = turns.front().cubes;
        if (turns.back().cubes.size() != first.size()) cubes.refuse("every state must have the same number of cubes");
        if (cubes && !near_each_other(first, turns.back().cubes)) cubes.refuse("is too far from the first state");
    });
    if (list && turns.empty()) list.refuse("must not be empty");
    return turns;
}

Value flat_cells_value(const Cells& cells) {
    Value::List list;
    for (const Cell cell : cells) list.emplace_back(Value::List{cell.x, cell.y});
    return list;
}

Value turn_table_value(const TurnTable& turn) {
    Value::Table table{{"cubes", flat_cells_value(turn.cubes)}};
    if (!turn.clockwise_kicks.empty()) table.push_back({"clockwise_kicks", flat_cells_value(turn.clockwise_kicks)});
    if (!turn.anticlockwise_kicks.empty()) {
        table.push_back({"anticlockwise_kicks", flat_cells_value(turn.anticlockwise_kicks)});
    }
    return table;
}

}  // namespace

const PieceSet* find_piece_set(std::string_view name) {
    const std::optional<std::size_t> place = find_name(name, piece_set_names);
    if (!place) return nullptr;
    static std::array<PieceSet, piece_set_names.size()> sets;
    static std::array<std::once_flag, piece_set_names.size()> loaded;
    std::call_once(loaded[*place],
                   [&] { sets[*place] = read_piece_file(built_in_source("pieces", piece_set_names[*place])).value(); });
    return &sets[*place];
}

bool is_built_in(const PieceSet& set) {
    const PieceSet* built_in = find_piece_set(set.name);
    return built_in != nullptr && *built_in == set;
}

Result<PieceSet> read_piece_file(const Source& source) {
    const Result<Value> root = parse_toml(source);
    if (!root) return fail(root.error());
    Reading reading(source, *root);
    PieceSet set = read_piece_set(reading.root());
    if (set.name.empty()) set.name = name_from_label(source);
    return reading.result(std::move(set));
}

Result<PieceSet> load_piece_set(const std::string& name_or_path) {
    if (const PieceSet* set = find_piece_set(name_or_path)) return *set;
    return source_instead_of("piece set", piece_set_names, name_or_path).and_then(read_piece_file);
}

PieceSet read_piece_set(const Field& table) {
    table.check_version();
    table.allow_keys(name_table("version", "name", "spawn", "rooms", "piece"));
    PieceSet set{.name = tidy_line(table["name"].text(), max_title)};
    table["spawn"].read(set.spawn);
    table["rooms"].read(set.rooms);
    std::set<std::string> names;
    table["piece"].for_each(max_set_pieces, [&](const Field& item) {
        const std::string& name = set.pieces.emplace_back(read_piece(item)).name;
        if (!names.insert(name).second) item["name"].refuse(fmt::format("two pieces are named {}", in_quotes(name)));
    });
    if (set.pieces.empty()) table.refuse("has no pieces: each starts with a [[piece]] line");
    return set;
}

PieceDefinition read_piece(const Field& table) {
    table.allow_keys(name_table("name", "cubes", "turns"));
    const Field name = table.required("name");
    PieceDefinition piece{std::string(trimmed(name.text())), read_piece_cubes(table["cubes"]),
                          read_turns(table["turns"])};
    if (piece.name.empty() || tidy_line(piece.name, max_piece_name) != piece.name) {
        name.refuse(fmt::format("must be 1 to {} characters, with no control characters", max_piece_name));
    }
    if (piece.cubes.empty() == piece.turns.empty()) table.refuse("a piece needs either cubes or turns, but not both");
    return piece;
}

Cells read_piece_cubes(const Field& list) { return read_cubes(list, 3); }

Value piece_set_value(const PieceSet& set) {
    Value::List pieces;
    for (const PieceDefinition& piece : set.pieces) pieces.push_back(piece_value(piece));
    return Value::Table{{"name", set.name}, {"spawn", set.spawn}, {"rooms", set.rooms}, {"piece", std::move(pieces)}};
}

Value piece_value(const PieceDefinition& piece) {
    if (piece.turns.empty()) return Value::Table{{"name", piece.name}, {"cubes", piece.cubes}};
    Value::List turns;
    for (const TurnTable& turn : piece.turns) turns.push_back(turn_table_value(turn));
    return Value::Table{{"name", piece.name}, {"turns", std::move(turns)}};
}

}  // namespace roomfall::formats
