#include "bot/puzzle_problem.hpp"

#include <algorithm>
#include <utility>

#include "bot/outcome.hpp"
#include "core/wave.hpp"

namespace roomfall::bot {

// A hold looks one piece past the horizon, and the list must not seem to end there.
PuzzleProblem::PuzzleProblem(const Game& game)
    : game_(game), repertoire_(game), coming_(game.dealer().upcoming(max_horizon + 2)) {}

Situation PuzzleProblem::first_situation() const {
    Situation situation{game_.grid(), std::nullopt,  game_.tally(), game_.feats(),
                        live().speed, game_.ticks(), game_.freeze()};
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

// Drops and most spins score by the way that a piece takes, layers rise by the clock, and a Freeze that is on can be
// ended before this piece.
bool PuzzleProblem::exact() const {
    const bool points_by_route = rules().goal.kind == GoalKind::Points && pays_for_flair(live().scoring);
    return !points_by_route && rules().rise_seconds == 0 && !game_.freeze().on();
}

Fate PuzzleProblem::place(Situation& situation, const Placement& placement, Freezing freezing,
                          const std::optional<Hand>& next) const {
    Freeze& freeze = situation.freeze;
    if (freezing == Freezing::StartBefore) freeze.start(rules());
    const Spin spin =
        live().scoring == Scoring::Modern && !freeze.on() ? forced_spin(situation.grid, placement) : Spin::None;
    bool tucked = false;
    for (const Post& post : placement.form->posts) {
        Column& column = situation.grid.column(placement.corner.x + post.x, placement.corner.z + post.z);
        const Column cubes = post.cubes << placement.corner.y;
        tucked = tucked || stack_height(column) > lowest_layer(cubes);
        column |= cubes;
    }
    situation.feats.tucks += tucked ? 1 : 0;

    const auto next_fits = [&] { return next && can_appear(situation.grid, move_table(next->piece).shape()); };
    const bool thaw = freeze.on();
    if (thaw) {
        const bool losing = tops_out(placement, situation.grid.top(), rules()) || !next_fits();
        if (--freeze.pieces_left > 0 && !losing && freezing != Freezing::EndAfter) return Fate::Open;
        freeze = {};
    }
    const bool erased = run_waves(situation, spin, thaw);
    const bool blocked = rules().top_out == TopOut::Blocked;
    if (blocked && !erased && placement.corner.y >= rules().size.height) return Fate::Lost;
    const bool finished = game_.finish_cubes() > 0 && situation.tally.cubes_erased >= game_.finish_cubes();
    if (progress(situation).met() || finished) return Fate::Won;
    if (!blocked && tops_out(placement, situation.grid.top(), rules())) return Fate::Lost;
    const bool late = rules().time_limit > 0 && situation.ticks >= rules().last_tick();
    return late || !next_fits() ? Fate::Lost : Fate::Open;
}

bool PuzzleProblem::run_waves(Situation& situation, Spin spin, bool thaw) const {
    int wave = 0;
    while (const std::optional<Erasure> erasure = find_erasure(situation.grid, live().kill, live().erase_order)) {
        situation.grid.erase(erasure->cubes);
        int rubble = 0;
        if (situation.rubble) {
            situation.rubble->erase(erasure->cubes);
            rubble = situation.feats.rubble_left - situation.rubble->count();
        }
        count_wave(
            {*erasure, ++wave, situation.speed, rubble, std::exchange(spin, Spin::None), situation.grid.top() == 0},
            rules(), live(), situation.tally, situation.feats);
        if (!thaw && rules().has_freeze()) situation.freeze.add_charge(erasure->cubes.count(), rules());
        situation.speed = std::max(situation.speed, speed_earned(rules(), situation.tally));
        situation.ticks += rules().fade_ticks;
    }
    if (wave == 0 && !thaw)
        count_miss(spin, {.scoring = live().scoring, .speed = situation.speed}, situation.tally, situation.feats);
    return wave > 0;
}

}  // namespace roomfall::bot
