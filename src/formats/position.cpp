#include "formats/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/shape.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"

namespace roomfall::formats {
namespace {

// A one-deep room turns pieces about z only, so there J and L differ.
std::vector<Cells> ways_to_lie(Cells cubes, RoomSize size) {
    if (!size.one_deep()) return distinct_orientations(cubes);
    std::vector<Cells> ways;
    for (int quarter = 0; quarter < 4; ++quarter) {
        ways.push_back(normalised(cubes));
        for (Cell& cube : cubes) cube = turned(cube, {Axis::Z, Sense::Clockwise});
    }
    return ways;
}

PieceDefinition piece_of(const Cells& cubes, const Rules& rules) {
    const std::vector<Cells> ways = ways_to_lie(cubes, rules.size);
    for (const PieceDefinition& piece : rules.pieces.pieces) {
        const auto way = std::find(ways.begin(), ways.end(), normalised(piece.first_cubes()));
        if (way == ways.begin() && piece.turns.empty()) return piece;
        if (way != ways.end()) return {piece.name, cubes};
    }
    return {std::string(unnamed_piece), cubes};
}

class QueueReader {
public:
    explicit QueueReader(const Rules& rules) : rules_(rules) {
        for (const PieceDefinition& piece : rules.pieces.pieces) names_.emplace_back(piece.name);
    }

    PieceDefinition read(const Field& item) {
        PieceDefinition piece = any_form(item);
        if (item.failed() || std::find(seen_.begin(), seen_.end(), piece) != seen_.end()) return piece;
        if (!piece.turns.empty() && !rules_.size.one_deep()) item.refuse("turn tables need a one-deep room");
        if (!fits_room(piece, rules_.size)) item.refuse("this piece does not fit the room in any orientation");
        if (seen_.size() == max_set_pieces) {
            item.refuse(fmt::format("a queue may have {} different pieces at most", max_set_pieces));
        }
        seen_.push_back(piece);
        return piece;
    }

private:
    PieceDefinition any_form(const Field& item) {
        if (item.holds<Value::Table>()) return read_piece(item);
        if (!item.holds<Value::List>()) return rules_.pieces.pieces[item.choice("piece", names_).value_or(0)];
        const Cells cubes = read_piece_cubes(item);
        if (item.failed()) return {};
        const auto [known, is_new] = by_cubes_.try_emplace(normalised(cubes));
        if (is_new) known->second = piece_of(known->first, rules_);
        return known->second;
    }

    const Rules& rules_;
    std::vector<std::string_view> names_;
    std::map<Cells, PieceDefinition> by_cubes_;
    std::vector<PieceDefinition> seen_;
};

}  // namespace

void read_position(const Field& table, Setup& setup) {
    const RoomSize size = setup.rules.size;
    table["cubes"].for_each(max_values, [&](const Field& item) {
        const Cell cell = setup.cubes.emplace_back(item.cell());
        if (size.contains(cell)) return;
        item.refuse(fmt::format("[{}, {}, {}] is outside the room, which runs from [0, 0, 0] to [{}, {}, {}]", cell.x,
                                cell.y, cell.z, size.width - 1, size.ceiling() - 1, size.depth - 1));
    });
    QueueReader reader(setup.rules);
    table["queue"].for_each(max_queue, [&](const Field& item) { setup.queue.push_back(reader.read(item)); });
}

void write_position(const Setup& setup, Value::Table& table) {
    if (!setup.cubes.empty()) table.push_back({"cubes", setup.cubes});
    const std::vector<PieceDefinition>& set = setup.rules.pieces.pieces;
    Value::List queue;
    for (const PieceDefinition& piece : setup.queue) {
        const bool in_set = std::find(set.begin(), set.end(), piece) != set.end();
        queue.push_back(in_set ? Value(piece.name) : piece_value(piece));
    }
    if (!queue.empty()) table.push_back({"queue", std::move(queue)});
}

}  // namespace roomfall::formats
