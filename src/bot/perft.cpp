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
        : repertoire_(game), live_(game.live()), order_(std::move(order)) {}

    std::uint64_t count(const Grid& grid, std::size_t piece, Pose from) {
        generator_.start(grid, repertoire_.move_table(order_[piece]), from);
        Nodes budget = unlimited;
        generator_.advance(budget);
        const std::vector<Placement> placements = generator_.placements();
        if (piece + 1 == order_.size()) return placements.size();

        const Shape& next = repertoire_.move_table(order_[piece + 1]).shape();
        std::uint64_t sequences = 0;
        Grid after = grid;
        for (const Placement& placement : placements) {
            after = grid;
            if (lock(after, placement, repertoire_.rules(), live_).lost || !can_appear(after, next)) continue;
            sequences += count(after, piece + 1, next.spawn);
        }
        return sequences;
    }

private:
    Repertoire repertoire_;
    LiveRules live_;
    std::vector<ShapeId> order_;
    MoveGenerator generator_;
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
