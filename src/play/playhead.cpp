#include "play/playhead.hpp"

#include <fmt/format.h>

namespace roomfall::play {

bool Playhead::finished() const {
    return game_.ended() || (game_.ticks() >= record_->summary.result.ticks && !step_due());
}

bool Playhead::step_due() const {
    return steps_done_ < record_->steps.size() && record_->steps[steps_done_].tick <= game_.ticks();
}

Events Playhead::advance() {
    if (finished()) return {};
    if (!step_due()) return game_.tick();
    const formats::Step& step = record_->steps[steps_done_++];
    if (const auto* command = std::get_if<Command>(&step.action)) return game_.apply(*command);
    if (const auto* live = std::get_if<LiveRules>(&step.action)) game_.change_rules(*live);
    return {};
}

void Playhead::play_to_end() {
    while (!finished()) advance();
}

std::optional<std::string> Playhead::mismatch() const {
    const formats::Outcome& recorded = record_->summary.result;
    const auto differs = [](std::string_view what, std::int64_t claimed, std::int64_t played) {
        return fmt::format("it claims {} {}, but its commands give {}", what, claimed, played);
    };
    const Tally& tally = game_.tally();
    if (tally.score != recorded.tally.score) return differs("a score of", recorded.tally.score, tally.score);
    if (game_.ticks() != recorded.ticks) return differs("a last tick of", recorded.ticks, game_.ticks());
    if (tally != recorded.tally) return "its counts of pieces, cubes or units are not those that its commands give";
    if (steps_done_ < record_->steps.size()) return "its commands go on after the game is lost";
    if ((game_.loss() != nullptr) != (recorded.ending == formats::Ending::Lost) ||
        (game_.win() != nullptr) != (recorded.ending == formats::Ending::Won))
        return "its commands give another ending";
    if (game_.ranked_rules() != recorded.ranked_rules) return "its commands belong in another score table";
    return std::nullopt;
}

}  // namespace roomfall::play
