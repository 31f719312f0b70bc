#include "bot/move_generator.hpp"

#include <algorithm>

namespace roomfall::bot {

template <typename Self, typename Work>
auto MoveGenerator::with_flood(Self& self, Work work) {
    if (self.layers_ <= decltype(low_)::layers) return work(self.low_);
    return self.layers_ <= decltype(middling_)::layers ? work(self.middling_) : work(self.tall_);
}

void MoveGenerator::start(const Grid& grid, const MoveTable& piece, Pose from, Reach reach) {
    piece_ = &piece;
    spawning_ = from == piece.shape().spawn;
    if (!spawning_) own_air_ = piece.airspace_from(from);
    const int top = grid.top();
    layers_ = grid.size().ceiling();
    if (top <= air().ample_top) layers_ = std::min(layers_, top + piece.layers_to_turn_in());
    // No shift may be as long as a word.
    layers_ = std::max(layers_, piece.longest_kick().y + 1);
    with_flood(*this, [&](auto& flood) { flood.start(grid, {&piece, from, reach, top}); });
}

bool MoveGenerator::advance(Nodes& budget) {
    return with_flood(*this, [&](auto& flood) { return flood.advance(set_, air(), budget); });
}

Column MoveGenerator::rests(int form, int x, int z) const {
    return with_flood(*this, [&](const auto& flood) { return flood.rests(form, x, z); });
}

void MoveGenerator::list(int form, std::vector<Placement>& placements) const {
    with_flood(*this, [&](const auto& flood) { flood.list(form, placements); });
}

void MoveGenerator::list(std::vector<Placement>& placements) const {
    for (int form = 0; form < std::ssize(piece_->forms()); ++form) list(form, placements);
}

std::vector<Placement> MoveGenerator::placements() const {
    std::vector<Placement> found;
    found.reserve(count());
    list(found);
    return found;
}

int MoveGenerator::count() const {
    return with_flood(*this, [](const auto& flood) { return flood.count(); });
}

bool MoveGenerator::passes(Pose pose) const {
    return with_flood(*this, [&](const auto& flood) { return flood.passes(pose, air()); });
}

}  // namespace roomfall::bot
