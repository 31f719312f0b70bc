#include "bot/puzzle_problem.hpp"

#include <algorithm>

#include "bot/outcome.hpp"
#include "core/wave.hpp"

namespace roomfall::bot {

// A hold looks one piece past the horizon, and the list must not seem to end there.
PuzzleProblem::PuzzleProblem(const Game& game)
    : game_(game), repertoire_(game), coming_(game.dealer().upcoming(max_horizon + 2)) {}

Situation PuzzleProblem::first_situation() const {
    Situation situation{game_.grid(), std::nullopt, game_.tally(), game_.feats(), live().speed, game_.ticks()};
    if (rules().goal.kind == GoalKind::Dig) situation.rubble = game_.room().rubble();
    return situation;
}

std::optional<Hand> PuzzleProblem::after_hold(Hand hand) const {
    if (!rules().hold) return std::nullopt;
    if (hand.held) return Hand{*hand.held, hand.piece, hand.dealt};
    if (hand.dealt == std::ssize(coming_)) return std::nullopt;
    return Hand{coming_[hand.dealt], hand.piece, hand.dealt + 1};
}

std::optional<Hand> PuzzleProblem::after_lock(Hand hand) const {
    if (hand.dealt < std::ssize(coming_)) return Hand{coming_[hand.dealt], hand.held, hand.dealt + 1};
    if (hand.held) return Hand{*hand.held, std::nullopt, hand.dealt};
    return std::nullopt;
}

Supply PuzzleProblem::supply(Hand hand, int placements) const {
    Supply supply{placements};
    if (placements == 0) return supply;
    supply.shapes.push_back(hand.piece);
    if (hand.held) supply.shapes.push_back(*hand.held);
    const int choices = placements + (rules().hold ? 1 : 0);
    for (int next = hand.dealt; next < std::ssize(coming_) && std::ssize(supply.shapes) < choices; ++next) {
        supply.shapes.push_back(coming_[next]);
    }
    int smallest = max_piece_cubes;
    for (const ShapeId shape : supply.shapes) {
        supply.cubes += cubes_of(shape);
        smallest = std::min(smallest, cubes_of(shape));
    }
    if (std::ssize(supply.shapes) > placements) supply.cubes -= smallest;
    return supply;
}

Fate PuzzleProblem::place(Situation& situation, const Placement& placement) const {
    bool tucked = false;
    for (const Post& post : placement.form->posts) {
        Column& column = situation.grid.column(placement.corner.x + post.x, placement.corner.z + post.z);
        const Column cubes = post.cubes << placement.corner.y;
        tucked = tucked || stack_height(column) > lowest_layer(cubes);
        column |= cubes;
    }
    situation.feats.tucks += tucked ? 1 : 0;

    int waves = 0;
    while (const std::optional<Erasure> erasure = find_erasure(situation.grid, live().kill, live().erase_order)) {
        erase(situation, *erasure, ++waves);
    }
    const bool blocked = rules().top_out == TopOut::Blocked;
    if (blocked && waves == 0 && placement.corner.y >= rules().size.height) return Fate::Lost;
    if (progress(situation).met()) return Fate::Won;
    if (!blocked && tops_out(placement, situation.grid.top(), rules())) return Fate::Lost;
    return rules().time_limit > 0 && situation.ticks >= rules().last_tick() ? Fate::Lost : Fate::Open;
}

void PuzzleProblem::erase(Situation& situation, const Erasure& erasure, int wave) const {
    situation.grid.erase(erasure.cubes);
    int rubble = 0;
    if (situation.rubble) {
        situation.rubble->erase(erasure.cubes);
        rubble = situation.feats.rubble_left - situation.rubble->count();
    }
    count_wave({erasure, wave, situation.speed, rubble}, live().scoring, rules().points, situation.tally,
               situation.feats);
    situation.speed = std::max(situation.speed, speed_earned(rules(), situation.tally));
    situation.ticks += rules().fade_ticks;
}

}  // namespace roomfall::bot
