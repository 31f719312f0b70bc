#include "bot/perft.hpp"

#include "bot/move_generator.hpp"
#include "bot/outcome.hpp"
#include "bot/repertoire.hpp"

namespace roomfall::bot {
namespace {

// Waits out any fade. None if the game is lost.
std::vector<ShapeId> coming_pieces(Game& game, int pieces) {
    while (game.status() == Status::Erasing) game.tick();
    if (game.piece() == nullptr) return {};
    std::vector<ShapeId> order{game.piece()->shape};
    Dealer dealer = game.dealer();
    while (static_cast<int>(order.size()) < pieces) order.push_back(dealer.deal());
    return order;
}

class Counter {
public:
    Counter(const Game& game, std::vector<ShapeId> order)
        : repertoire_(game), live_(game.live()), order_(std::move(order)), plies_(order_.size(), {game.grid()}) {}

    std::uint64_t count(const Grid& grid, std::size_t piece, Pose from) {
        Ply& ply = plies_[piece];
        const MoveTable& move_table = repertoire_.move_table(order_[piece]);
        ply.generator.start(grid, move_table, from);
        Nodes budget = unlimited;
        ply.generator.advance(budget);
        if (piece + 1 == order_.size()) return ply.generator.count();

        const Shape& next = repertoire_.move_table(order_[piece + 1]).shape();
        std::uint64_t sequences = 0;
        ply.placements.clear();
        ply.generator.list(ply.placements);
        for (const Placement& placement : ply.placements) {
            ply.after = grid;
            if (lock(ply.after, placement, repertoire_.rules(), live_).lost || !can_appear(ply.after, next)) continue;
            sequences += count(ply.after, piece + 1, next.spawn);
        }
        return sequences;
    }

private:
    struct Ply {
        Grid after;
        MoveGenerator generator;
        std::vector<Placement> placements;
    };

    Repertoire repertoire_;
    LiveRules live_;
    std::vector<ShapeId> order_;
    std::vector<Ply> plies_;  // By piece.
};

}  // namespace

std::uint64_t perft(Game game, int pieces) {
    if (pieces <= 0) return 1;
    std::vector<ShapeId> order = coming_pieces(game, pieces);
    return order.empty() ? 0 : Counter(game, std::move(order)).count(game.grid(), 0, game.piece()->pose);
}

int countable_pieces(Game game, int pieces, std::uint64_t sequences) {
    const std::vector<ShapeId> order = coming_pieces(game, pieces);
    const Repertoire repertoire(game);
    for (int i = 0; i < static_cast<int>(order.size()); ++i) {
        sequences /= static_cast<std::uint64_t>(repertoire.move_table(order[i]).level_placements());
        if (sequences == 0) return i;
    }
    return pieces;
}

}  // namespace roomfall::bot
