#include "bot/prover.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "bot/outcome.hpp"
#include "bot/pruning.hpp"

namespace roomfall::bot {
namespace {

constexpr std::int64_t badness_of_a_win = std::numeric_limits<std::int64_t>::min();

// Of one position. Only a huge room has more, and to drop the rest keeps its memory bounded.
constexpr std::size_t most_untried = 8192;

// Tidy moves toward the goal come first: they win sooner, and make hints that look sensible.
std::int64_t badness_of(const Grid& grid, GoalProgress progress) {
    std::int64_t badness = 64 * (progress.wanted - progress.done);
    for (const Column column : grid.columns()) {
        const int height = stack_height(column);
        badness += 32 * cube_count(covered_holes(column)) + height * height;
    }
    return badness;
}

}  // namespace

void Prover::start(int horizon) {
    assert(horizon > horizon_ && horizon <= max_horizon);
    horizon_ = horizon;
    plies_.resize(horizon);
    depth_ = 0;
    cut_short_ = false;
    ply() = {problem_.first_situation(), problem_.first_hand()};
    start_listing(false);
}

bool Prover::advance(Nodes& budget) {
    while (budget > 0 && stage_ != Stage::Done) {
        if (stage_ == Stage::Listing) {
            list_form(budget);
        } else if (stage_ == Stage::Choosing) {
            choose(budget);
        } else if (generator_.advance(budget)) {
            listing_.reach_known = true;
            stage_ = Stage::Listing;
        }
    }
    return stage_ == Stage::Done;
}

void Prover::start_listing(bool hold) {
    stage_ = Stage::Choosing;
    const Situation& situation = ply().situation;
    const std::optional<Hand> hand = hold ? problem_.after_hold(ply().hand) : ply().hand;
    if (!hand || (hold && depth_ == 0 && !problem_.game().can_hold())) return;
    const MoveTable& piece = problem_.move_table(hand->piece);
    if (hold && !can_appear(situation.grid, piece.shape())) return;

    const Pose from = depth_ == 0 && !hold ? problem_.game().piece()->pose : piece.shape().spawn;
    listing_ = {hold, &piece, from, problem_.after_lock(*hand)};
    if (listing_.next) listing_.supply = problem_.supply(*listing_.next, placements_left() - 1);
    const GoalKind goal = problem_.rules().goal.kind;
    // A script's room may begin with its goal met, or with full units, and then any lock will do.
    listing_.must_erase = placements_left() == 1 && !situation.freeze.on() && problem_.exact() &&
                          goal != GoalKind::Tuck && goal != GoalKind::Fill && !problem_.progress(situation).met() &&
                          !find_erasure(situation.grid, problem_.live().kill, problem_.live().erase_order);
    stage_ = Stage::Listing;
}

void Prover::list_form(Nodes& budget) {
    Listing& at = listing_;
    const RoomSize room = problem_.rules().size;
    const Form& form = at.piece->forms()[at.form];
    for (; at.z + form.size.z <= room.depth; ++at.z, at.x = 0) {
        for (; at.x + form.size.x <= room.width; ++at.x) {
            if (budget <= 0) return;
            list_column(form, budget);
            if (stage_ != Stage::Listing) return;
        }
        --budget;
    }
    at.z = 0;
    if (++at.form < std::ssize(at.piece->forms())) return;
    stage_ = Stage::Choosing;
    if (!at.hold) start_listing(true);
}

// Most positions have no move worth making, so what the piece can reach is worked out only once one is seen.
void Prover::list_column(const Form& form, Nodes& budget) {
    const Listing& at = listing_;
    const Grid& grid = ply().situation.grid;
    const Column fits = fitting_layers(grid, form, at.x, at.z);
    Column rests = at.reach_known ? generator_.rests(at.form, at.x, at.z) : fits & ~(fits << 1);
    const Freeze& freeze = ply().situation.freeze;
    const Freezing other_way = freeze.on()                        ? Freezing::EndAfter
                               : freeze.charged(problem_.rules()) ? Freezing::StartBefore
                                                                  : Freezing::Leave;
    for (; rests != 0 && stage_ == Stage::Listing; rests &= rests - 1) {
        for (const Freezing freezing : {Freezing::Leave, other_way}) {
            const std::optional<Move> move = weigh({&form, {at.x, lowest_layer(rests), at.z}}, freezing, budget);
            if (move && at.reach_known) {
                keep(*move);
            } else if (move) {
                generator_.start(grid, *at.piece, at.from);
                stage_ = Stage::Reaching;
            }
            if (other_way == Freezing::Leave || stage_ != Stage::Listing) break;
        }
    }
}

// None if it cannot lead to a win.
std::optional<Prover::Move> Prover::weigh(const Placement& placement, Freezing freezing, Nodes& budget) {
    if (listing_.must_erase && !completes_a_unit(ply().situation.grid, placement, problem_.live().kill)) {
        note_cut();
        return std::nullopt;
    }
    budget -= pass_cost(problem_.rules().size.columns() / 2);
    after_ = ply().situation;
    const Fate fate = problem_.place(after_, placement, freezing, listing_.next);
    Move move{badness_of_a_win, static_cast<int>(ply().untried.size()), listing_.hold, placement, freezing};
    if (fate == Fate::Won) return move;
    if (fate == Fate::Lost) return std::nullopt;
    if (!may_reach_goal(problem_, after_, listing_.supply, budget)) {
        note_cut();
        return std::nullopt;
    }
    move.badness = badness_of(after_.grid, problem_.progress(after_));
    return move;
}

void Prover::keep(Move move) {
    std::vector<Move>& untried = ply().untried;
    if (move.badness == badness_of_a_win) {
        ply().trying = move;
        for (int i = 0; i <= depth_; ++i) {
            const Move& made = plies_[i].trying;
            win_.push_back({made.hold, made.placement.cells(), made.freezing == Freezing::StartBefore,
                            made.freezing == Freezing::EndAfter});
        }
        stage_ = Stage::Done;
    } else if (untried.size() == most_untried) {
        cut_short_ = true;
    } else {
        untried.push_back(move);
        std::push_heap(untried.begin(), untried.end(), Move::later);
    }
}

void Prover::choose(Nodes& budget) {
    budget -= pass_cost(problem_.rules().size.columns());
    Ply& here = ply();
    if (here.untried.empty()) {
        if (--depth_ < 0) stage_ = Stage::Done;
        return;
    }
    std::pop_heap(here.untried.begin(), here.untried.end(), Move::later);
    here.trying = here.untried.back();
    here.untried.pop_back();

    Ply& next = plies_[depth_ + 1];
    next.situation = here.situation;
    next.hand = problem_.after_lock(here.trying.hold ? problem_.after_hold(here.hand).value() : here.hand).value();
    problem_.place(next.situation, here.trying.placement, here.trying.freezing, next.hand);
    if (!visited_.add(problem_, next.situation, next.hand, placements_left() - 1)) return;
    ++depth_;
    ply().untried.clear();
    start_listing(false);
}

}  // namespace roomfall::bot
