#include <algorithm>

#include "cli/subcommand.hpp"
#include "formats/json.hpp"
#include "formats/pieces.hpp"

namespace roomfall::cli {
namespace {

using formats::Value;

// Slices side by side. A piece that stands in one plane is seen from the front; others a layer at a time from above.
std::string drawing(const Cells& cubes) {
    const Cell size = bounds(cubes).size();
    const bool upright = size.z == 1;
    std::string text;
    for (int row = 0; row < (upright ? size.y : size.z); ++row) {
        for (int slice = 0; slice < (upright ? 1 : size.y); ++slice) {
            text += "  ";
            for (int x = 0; x < size.x; ++x) {
                const Cell cell = upright ? Cell{x, size.y - 1 - row, 0} : Cell{x, slice, row};
                text += std::find(cubes.begin(), cubes.end(), cell) != cubes.end() ? '#' : '.';
            }
        }
        text += '\n';
    }
    return text;
}

Exit run_pieces(const Arguments& arguments) {
    const formats::Result<PieceSet> set = formats::load_piece_set(arguments.text("SET"));
    if (!set) return bad_input(set.error());
    const bool json = arguments.has("--json");
    Value::List list;
    for (const PieceDefinition& piece : set->pieces) {
        const Cells cubes = normalised(piece.first_cubes());
        list.emplace_back(Value::Table{{"name", piece.name}, {"cubes", cubes}});
        if (!json) print(piece.name + '\n' + drawing(cubes));
    }
    if (json) print(to_json_lines(Value(std::move(list))));
    return Exit::Done;
}

}  // namespace

Subcommand pieces_command() {
    std::string help = "A piece file, or one of:";
    for (const std::string_view name : formats::piece_set_names) help += ' ' + std::string(name);
    return {"pieces", "Print the pieces of a set", {{"SET", "", help, Need::Required}, json_flag()}, run_pieces};
}

}  // namespace roomfall::cli
