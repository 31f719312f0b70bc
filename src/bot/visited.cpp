#include "bot/visited.hpp"

#include <algorithm>

#include "core/rng.hpp"

namespace roomfall::bot {
namespace {

constexpr std::size_t most_key_words = std::size_t{1} << 21;  // 16 MiB.
constexpr std::size_t most_slots = std::size_t{1} << 18;

}  // namespace

bool Visited::add(const PuzzleProblem& problem, const Situation& situation, Hand hand, int placements) {
    write_key(problem, situation, hand, placements);
    if (slots_.empty()) {
        slots_.resize(std::min(most_slots, most_key_words / key_.size()));
        keys_.reserve(slots_.size() * key_.size());
    }
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key_) hash = Rng(hash ^ word, Stream::Bot).next();
    std::uint32_t& slot = slots_[hash % slots_.size()];
    if (slot == 0) {
        keys_.insert(keys_.end(), key_.begin(), key_.end());
        slot = static_cast<std::uint32_t>(keys_.size());
        return true;
    }
    std::uint64_t* const known = &keys_[slot - key_.size()];
    if (std::equal(key_.begin(), key_.end(), known)) return false;
    std::copy(key_.begin(), key_.end(), known);
    return true;
}

// Only what can change the outcome, so that more lines of play meet.
void Visited::write_key(const PuzzleProblem& problem, const Situation& situation, Hand hand, int placements) {
    key_.clear();
    const auto write = [&](std::int64_t number) { key_.push_back(static_cast<std::uint64_t>(number)); };
    const std::int64_t held = hand.held ? *hand.held + 1 : 0;
    write(held << 32 | std::int64_t{hand.piece} << 16 | hand.dealt << 8 | placements);
    write_columns(situation.grid);
    if (situation.rubble) write_columns(*situation.rubble);
    if (problem.rules().time_limit > 0) write(situation.ticks);
    if (problem.rules().has_freeze()) write(std::int64_t{situation.freeze.charge} << 8 | situation.freeze.pieces_left);
    if (problem.rules().finish_cubes > 0) write(situation.tally.cubes_erased);
    switch (problem.rules().goal.kind) {
        case GoalKind::Units:
        case GoalKind::Cross:
        case GoalKind::Planes:
        case GoalKind::Chains:
        case GoalKind::Tuck: write(problem.progress(situation).done); break;
        case GoalKind::Points:
            write(situation.tally.score);
            write(situation.tally.cubes_erased);
            write(situation.speed);
            write(2 * situation.feats.combo + (situation.feats.after_a_feat ? 1 : 0));
            break;
        case GoalKind::Combo: write(situation.feats.combo); break;
        default: break;
    }
}

void Visited::write_columns(const Grid& grid) {
    const int layers = grid.size().ceiling();
    int used = column_layers;
    for (const Column column : grid.columns()) {
        if (used + layers > column_layers) {
            key_.push_back(0);
            used = 0;
        }
        key_.back() |= column << used;
        used += layers;
    }
}

}  // namespace roomfall::bot
