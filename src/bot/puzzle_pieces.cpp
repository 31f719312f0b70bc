#include "bot/puzzle_pieces.hpp"

#include <algorithm>
#include <array>

#include "core/shape.hpp"

namespace roomfall::bot {
namespace {

std::array<PieceSet, 2> make_kit_sets() {
    const PieceDefinition cube{"Cube", {{0, 0, 0}}};
    const PieceDefinition i2{"I2", {{0, 0, 0}, {1, 0, 0}}};
    const PieceDefinition i3{"I3", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}};
    const PieceDefinition v3{"V3", {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}};
    const PieceDefinition o{"O", {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}};
    const PieceDefinition t{"T", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}}};
    const PieceDefinition l{"L", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}}};
    const PieceDefinition s{"S", {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}}};
    const PieceDefinition tripod{"Tripod", {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}}};
    const PieceDefinition left{"Left", {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 1, 0}}};
    const PieceDefinition right{"Right", {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 1, 0}}};
    return {PieceSet{"flat", {cube, i2, i3, v3, o, t, l, s}, Spawn::Ceiling, SetRooms::Deep},
            PieceSet{"soma", {v3, t, l, s, tripod, left, right}, Spawn::Ceiling, SetRooms::Deep}};
}

std::vector<KitPiece> make_kit_pieces(Kit kit) {
    const auto comes_first = [](const Cells& a, const Cells& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    };
    std::vector<KitPiece> pieces;
    for (const PieceDefinition& piece : piece_set_of(kit).pieces) {
        if (piece.cubes.size() == 1) continue;
        std::vector<Cells> ways = distinct_orientations(piece.cubes);
        std::sort(ways.begin(), ways.end(), comes_first);
        pieces.push_back({piece, std::move(ways)});
    }
    return pieces;
}

}  // namespace

const PieceSet& piece_set_of(Kit kit) {
    static const std::array sets = make_kit_sets();
    return sets[static_cast<std::size_t>(kit)];
}

const std::vector<KitPiece>& pieces_of(Kit kit) {
    static const std::array pieces{make_kit_pieces(Kit::Flat), make_kit_pieces(Kit::Soma)};
    return pieces[static_cast<std::size_t>(kit)];
}

}  // namespace roomfall::bot
