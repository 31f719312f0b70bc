#include "bot/perft.hpp"

#include "bot/outcome.hpp"
#include "bot/reach.hpp"
#include "bot/repertoire.hpp"

namespace roomfall::bot {
namespace {

class Counter {
public:
    Counter(const Game& game, int pieces) : repertoire_(game), live_(game.live()), order_{game.piece()->shape} {
        Dealer dealer = game.dealer();
        while (static_cast<int>(order_.size()) < pieces) order_.push_back(dealer.deal());
    }

    std::uint64_t count(const Grid& grid, std::size_t piece, Pose from) {
        reach_.start(grid, repertoire_.footwork(order_[piece]), from);
        Nodes budget = unlimited;
        reach_.advance(budget);
        const std::vector<Placement> placements = reach_.placements();
        if (piece + 1 == order_.size()) return placements.size();

        const Shape& next = repertoire_.footwork(order_[piece + 1]).shape();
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
    Reach reach_;
};

}  // namespace

std::uint64_t perft(Game game, int pieces) {
    if (pieces <= 0) return 1;
    while (game.status() == Status::Erasing) game.tick();
    if (game.piece() == nullptr) return 0;
    return Counter(game, pieces).count(game.grid(), 0, game.piece()->pose);
}

}  // namespace roomfall::bot
