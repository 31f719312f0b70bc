#include "formats/sharing.hpp"

#include <algorithm>

#include "formats/code.hpp"
#include "formats/fumen.hpp"
#include "formats/json.hpp"
#include "formats/pieces.hpp"
#include "formats/toml.hpp"
#include "formats/world.hpp"

namespace roomfall::formats {
namespace {

std::optional<char> fumen_letter(const Shape& shape) {
    const bool known = shape.name.size() == 1 && Fumen::piece_letters.find(shape.name) != std::string_view::npos;
    return known && shape.cubes(shape.spawn).size() == 4 ? std::optional(shape.name.front()) : std::nullopt;
}

// Those of the script's queue that are left, as far as a fumen has such pieces.
void add_pieces(const Game& game, Fumen& fumen) {
    const std::int64_t left = std::ssize(game.setup().queue) - game.tally().placed - (game.held() ? 1 : 0);
    if (game.piece() == nullptr || left <= 0) return;
    if (const std::optional<ShapeId> held = game.held()) fumen.held = fumen_letter(game.shape(*held));
    std::vector<ShapeId> pieces = game.dealer().upcoming(static_cast<int>(left) - 1);
    pieces.insert(pieces.begin(), game.piece()->shape);
    for (const ShapeId piece : pieces) {
        const std::optional<char> letter = fumen_letter(game.shape(piece));
        if (!letter) return;
        fumen.queue += *letter;
    }
}

}  // namespace

Result<std::string> code_of(const RulesFile& rules) { return pack_code(CodeKind::Rules, write_rules_file(rules)); }

Result<std::string> code_of(const Script& script) { return pack_code(CodeKind::Script, write_script(script)); }

Result<std::string> code_of(Record record) {
    record.summary.received = false;  // That is true only here.
    return parse_json({"the record", write_record(record)}).and_then([&](Value root) {
        if (const PieceSet& pieces = record.setup.rules.pieces; is_built_in(pieces))
            root["rules"]["pieces"] = pieces.name;
        return pack_code(CodeKind::Record, to_json(root));
    });
}

Result<std::string> code_of_world(const Source& source) {
    return read_world(source).and_then([&](const World& world) {
        Value root = parse_toml(source).value();
        root["title"] = world.title;  // It may have been the file's name.
        return pack_code(CodeKind::World, to_toml(std::get<Value::Table>(root.data)));
    });
}

Result<std::string> fumen_of(const Script& script) {
    const RoomSize size = script.setup.rules.size;
    if (!size.one_deep() || size.width > Fumen::width) return fail({"a fumen holds only a flat room, up to 10 wide"});
    const Game game = run_script(script);
    if (game.grid().top() > Fumen::height) return fail({"a fumen holds only 23 lines"});
    Fumen fumen{.cubes = game.grid().cells()};
    // A narrower room gets a wall.
    for (int y = 0; y < std::min(size.height, Fumen::height); ++y) {
        for (int x = size.width; x < Fumen::width; ++x) fumen.cubes.push_back({x, y, 0});
    }
    add_pieces(game, fumen);
    return write_fumen(fumen);
}

}  // namespace roomfall::formats
