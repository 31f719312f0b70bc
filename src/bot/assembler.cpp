#include "bot/assembler.hpp"

#include <algorithm>
#include <utility>

#include "bot/outcome.hpp"

namespace roomfall::bot {

void Assembler::start(const std::vector<const Spot*>& tiling) {
    tiles_ = tiling;
    // From the floor up is the likeliest order.
    std::stable_sort(tiles_.begin(), tiles_.end(),
                     [](const Spot* a, const Spot* b) { return a->placement.corner.y < b->placement.corner.y; });
    plies_.assign(1, {problem_->first_situation(), problem_->first_hand()});
    seen_.clear();
    reaching_ = false;
    win_.clear();
}

bool Assembler::advance(Nodes& budget) {
    while (budget > 0 && !plies_.empty()) {
        if (!reaching_) {
            try_next_tile(budget);
        } else if (generator_.advance(budget)) {
            reaching_ = false;
            lay_tile(budget);
        }
    }
    return plies_.empty();
}

std::optional<Hand> Assembler::playing(const Ply& ply) const {
    if (!ply.hold) return ply.hand;
    return plies_.size() == 1 && !problem_->game().can_hold() ? std::nullopt : problem_->after_hold(ply.hand);
}

void Assembler::try_next_tile(Nodes& budget) {
    --budget;
    Ply& ply = plies_.back();
    if (++ply.tile == std::ssize(tiles_)) {
        ply.tile = -1;
        if (std::exchange(ply.hold, true)) plies_.pop_back();
        return;
    }
    const std::optional<Hand> hand = playing(ply);
    if (!hand || (ply.laid >> ply.tile & 1) != 0) return;
    const MoveTable& piece = problem_->move_table(hand->piece);
    const std::optional<Placement> placement = placement_of(ply, piece);
    if (!placement || (ply.hold && !can_appear(ply.situation.grid, piece.shape()))) return;
    ply.placement = *placement;
    const bool in_play = plies_.size() == 1 && !ply.hold;
    generator_.start(ply.situation.grid, piece, in_play ? problem_->game().piece()->pose : piece.shape().spawn);
    reaching_ = true;
}

// None unless the tile has this piece's shape and is at rest. It has sunk by the layers that were erased under it.
std::optional<Placement> Assembler::placement_of(const Ply& ply, const MoveTable& piece) const {
    const Placement& planned = tiles_[ply.tile]->placement;
    const Form* const form = form_like(piece, *planned.form);
    if (form == nullptr) return std::nullopt;
    Cell corner = planned.corner;
    if (problem_->live().kill.any()) {
        Column unfilled = 0;
        (box_->all() - ply.filled).for_each([&](int gap) { unfilled |= layer_bit(box_->cell(gap).y); });
        corner.y = cube_count(unfilled & layers_below(corner.y));
    }
    const Grid& grid = ply.situation.grid;
    if (!grid.fits(form->cubes, corner) || grid.fits(form->cubes, corner - up)) return std::nullopt;
    return Placement{form, corner};
}

void Assembler::lay_tile(Nodes& budget) {
    const Ply& ply = plies_.back();
    const Hand hand = playing(ply).value_or(ply.hand);
    const auto form = static_cast<int>(ply.placement.form - problem_->move_table(hand.piece).forms().data());
    const Cell corner = ply.placement.corner;
    if (!has_layer(generator_.rests(form, corner.x, corner.z), corner.y)) return;

    budget -= pass_cost(4 * problem_->rules().size.columns());
    Situation after = ply.situation;
    const std::optional<Hand> next = problem_->after_lock(hand);
    const Fate fate = problem_->place(after, ply.placement, Freezing::Leave, next);
    if (fate == Fate::Won) {
        for (const Ply& made : plies_) win_.push_back({made.hold, made.placement.cells()});
        plies_.clear();
    } else if (fate == Fate::Open && next) {
        const TileSet laid = ply.laid | TileSet{1} << ply.tile;
        const Gaps filled = ply.filled | tiles_[ply.tile]->cells;
        if (seen_.emplace(laid, next->piece, next->held).second)
            plies_.push_back({std::move(after), *next, laid, filled});
    }
}

}  // namespace roomfall::bot
