#include "bot/odds.hpp"

#include "bot/outcome.hpp"
#include "bot/pruning.hpp"

namespace roomfall::bot {
namespace {

constexpr Odds sure_win{Odds::certain, 1};

constexpr bool is_met_by_erasing(GoalKind goal) { return goal != GoalKind::Tuck && goal != GoalKind::Fill; }

}  // namespace

std::vector<Choice> choices_of(const PuzzleProblem& problem, const Grid& grid, Hand hand, MoveGenerator& generator,
                               Nodes& budget) {
    std::vector<Choice> choices;
    for (const bool hold : {false, true}) {
        const std::optional<Hand> playing = hold ? problem.after_hold(hand) : hand;
        if (!playing || !can_appear(grid, problem.move_table(playing->piece).shape())) break;
        const MoveTable& piece = problem.move_table(playing->piece);
        generator.start(grid, piece, piece.shape().spawn);
        Nodes left = unlimited;
        generator.advance(left);
        budget -= unlimited - left;
        for (const Placement& placement : generator.placements()) choices.push_back({hold, placement});
    }
    return choices;
}

void OddsCounter::Fork::add(Odds onward) {
    odds.chance += onward.chance / choices.size();
    odds.wins += onward.wins;
}

OddsCounter::OddsCounter(const Game& game) : problem_(game), line_(problem_.pieces() + 1) {
    Fork& first = line_.front();
    first.situation = problem_.first_situation();
    first.hand = problem_.first_hand();
    Nodes budget = unlimited;
    first.choices = choices_of(problem_, first.situation.grid, first.hand, generator_, budget);
}

bool OddsCounter::advance(Nodes& budget) {
    while (budget > 0) {
        if (line_[depth_].tried < line_[depth_].choices.size()) {
            try_next(budget);
        } else if (depth_ > 0) {
            leave();
        } else {
            return true;
        }
    }
    return false;
}

void OddsCounter::try_next(Nodes& budget) {
    Fork& fork = line_[depth_];
    const Choice& choice = fork.choices[fork.tried++];
    const std::optional<Hand> next =
        problem_.after_lock(choice.hold ? problem_.after_hold(fork.hand).value() : fork.hand);
    if (!next && is_met_by_erasing(problem_.rules().goal.kind) &&
        !completes_a_unit(fork.situation.grid, choice.placement, problem_.live().kill))
        return;

    --budget;
    Situation& after = line_[depth_ + 1].situation = fork.situation;
    const Fate fate = problem_.place(after, choice.placement, Freezing::Leave, next);
    if (fate == Fate::Won) {
        fork.add(sure_win);
        has_shortcut_ = has_shortcut_ || next.has_value();
    }
    if (fate == Fate::Open && next) enter(*next, budget);
}

// The last piece's positions are by far the most, and few of them are met twice, so they are not remembered.
void OddsCounter::enter(Hand hand, Nodes& budget) {
    Fork& fork = line_[depth_ + 1];
    const int placements = pieces_left() - 1;
    --budget;
    if (!may_reach_goal(problem_, fork.situation, problem_.supply(hand, placements), budget)) return;
    if (placements > 1) {
        const auto known = known_.find(key_of(fork.situation, hand));
        if (known != known_.end()) return line_[depth_].add(known->second);
    } else if (!last_piece_.may_win(fork.situation, hand.piece, budget)) {
        return;
    }
    fork.hand = hand;
    fork.choices = choices_of(problem_, fork.situation.grid, hand, generator_, budget);
    fork.tried = 0;
    fork.odds = {};
    budget -= pass_cost(static_cast<int>(4 * fork.choices.size()));
    ++depth_;
}

void OddsCounter::leave() {
    const Fork& fork = line_[depth_];
    if (pieces_left() > 1) known_.emplace(key_of(fork.situation, fork.hand), fork.odds);
    line_[--depth_].add(fork.odds);
}

OddsCounter::Key OddsCounter::key_of(const Situation& situation, Hand hand) const {
    std::vector<Column> columns(situation.grid.columns().begin(), situation.grid.columns().end());
    if (situation.rubble)
        columns.insert(columns.end(), situation.rubble->columns().begin(), situation.rubble->columns().end());
    const int combo = problem_.rules().goal.kind == GoalKind::Combo ? situation.feats.combo : 0;
    return {hand.piece, hand.held ? *hand.held : -1, hand.dealt, problem_.progress(situation).done,
            combo,      std::move(columns)};
}

Odds count_odds(const Game& game) {
    OddsCounter counter(game);
    Nodes budget = unlimited;
    counter.advance(budget);
    return counter.odds();
}

}  // namespace roomfall::bot
