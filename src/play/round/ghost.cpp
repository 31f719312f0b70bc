#include "play/round/ghost.hpp"

#include <algorithm>

#include "play/rules/modes.hpp"

namespace roomfall::play {
namespace {

// However dense a stranger's record is, a tick does no more than this of it.
constexpr int most_scouted = 2000;

}  // namespace

Events Ghost::follow(const Game& own) {
    if (own.rules().goal.set()) {
        if (own.progress().done > own_.done) own_ = {own.progress().done, own.ticks()};
        for (int i = 0; i < most_scouted && !scout_.finished() && splits_.back().done <= own_.done; ++i) {
            if (scout_.advance().empty()) continue;
            const std::int64_t done = scout_.game().progress().done;
            if (done > splits_.back().done) splits_.push_back({done, scout_.game().ticks()});
        }
    }
    return replay_.position() < own.ticks() ? replay_.tick() : Events{};
}

std::optional<Tick> Ghost::tick_of(std::int64_t done) const {
    const auto split =
        std::partition_point(splits_.begin(), splits_.end(), [&](Split each) { return each.done < done; });
    return split != splits_.end() ? std::optional(split->tick) : std::nullopt;
}

Lead Ghost::lead(const Game& own) const {
    if (!own.rules().goal.set()) return {.amount = own.tally().score - game().tally().score};
    const bool both_won = own.win() != nullptr && record().summary.result.ending == formats::Ending::Won;
    if (both_won) return {.in_ticks = true, .amount = replay_.length() - own.ticks()};
    const std::optional<Tick> level = tick_of(own_.done);
    if (!level)
        return {.in_ticks = true,
                .amount = std::max<Tick>(0, scout_.game().ticks() - own_.tick),
                .past_its_end = scout_.finished()};
    const Tick at_the_split = *level - own_.tick;
    const std::optional<Tick> further = tick_of(own_.done + 1);
    return {.in_ticks = true, .amount = further ? std::min(at_the_split, *further - own.ticks()) : at_the_split};
}

bool can_race(const Record& record) {
    const auto is_edit = [](const formats::Step& step) { return std::holds_alternative<Edit>(step.action); };
    const Mode mode = mode_of(record.setup.rules, record.summary.occasion);
    return !record.setup.versus && mode != Mode::Puzzle && mode != Mode::Run && record.summary.result.ranked_rules &&
           std::none_of(record.steps.begin(), record.steps.end(), is_edit);
}

}  // namespace roomfall::play
