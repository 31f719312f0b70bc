#include "play/round/playhead.hpp"

#include <fmt/format.h>

#include "core/referee.hpp"
#include "play/rules/daily.hpp"
#include "play/rules/identity.hpp"

namespace roomfall::play {
namespace {

std::optional<std::string> false_occasion(const Record& record) {
    const formats::Summary& summary = record.summary;
    const auto* daily = summary.as<formats::occasion::Daily>();
    if (daily != nullptr && !is_daily(record.setup, daily->day)) {
        return "it is not the daily game of " + formats::day_text(daily->day);
    }
    const auto* puzzle = summary.as<formats::occasion::Puzzle>();
    if (puzzle != nullptr && puzzle->id != puzzle_id(record.setup)) return "it is not the puzzle that it claims to be";
    const auto* stage = summary.as<formats::occasion::Stage>();
    if (stage != nullptr && !is_stage(record.setup, stage->id)) return "it is not the stage that it claims to be";
    return std::nullopt;
}

std::vector<CommandSource> sources_of(const Record& record) {
    std::vector<CommandSource> sources{source::Recorded{record.steps}};
    if (record.online) {
        for (const formats::OnlineRival& rival : record.online->rivals)
            sources.emplace_back(source::Recorded{rival.steps});
    } else if (record.setup.versus) {
        sources.emplace_back(source::Recorded{record.rival_steps});
    }
    return sources;
}

}  // namespace

Playhead::Playhead(const Record& record, Keep keep)
    : record_(&record),
      round_(record.setup, sources_of(record), keep, record.online ? Referee::Recorded : Referee::Live),
      rival_events_(round_.players() - 1) {}

std::int64_t Playhead::progress() const {
    std::int64_t sum = ticks();
    for (int player = 0; player < round_.players(); ++player) sum += static_cast<std::int64_t>(steps_done(player));
    return sum;
}

bool Playhead::finished() const {
    const bool ended = record_->online ? round_.ended() : round_[0].ended();
    if (!ended && ticks() < record_->ticks()) return false;
    return !round_.step_due() && !round_.being_decided();
}

Events Playhead::advance() {
    if (!finished()) round_.advance();
    for (int player = 1; player < round_.players(); ++player) rival_events_[player - 1] = round_.take_events(player);
    return round_.take_events(0);
}

int Playhead::advance_at_a_cost() {
    constexpr int event_cost = 8;
    std::size_t events = advance().size();
    for (const Events& rivals : rival_events_) events += rivals.size();
    return round_.players() + event_cost * static_cast<int>(events);
}

void Playhead::play_to_end() {
    while (!finished()) advance();
}

std::optional<std::string> Playhead::mismatch() const {
    using formats::Ending;
    const formats::Outcome& recorded = record_->summary.result;
    const auto differs = [](std::string_view what, std::int64_t claimed, std::int64_t played) {
        return fmt::format("it claims {} {}, but its commands give {}", what, claimed, played);
    };
    const Tally& tally = game().tally();
    if (tally.score != recorded.tally.score) return differs("a score of", recorded.tally.score, tally.score);
    if (game().ticks() != recorded.ticks) return differs("a last tick of", recorded.ticks, game().ticks());
    if (tally != recorded.tally) return "its counts of pieces, cubes or units are not those that its commands give";
    for (int player = 0; player < round_.players(); ++player) {
        const auto& recorded_steps = std::get<source::Recorded>(round_.source(player));
        if (recorded_steps.done < recorded_steps.steps.size()) return "its commands go on after the game has ended";
    }
    if (record_->online && (!round_.ended() || ticks() != record_->ticks())) return "its round has another end";
    if ((game().loss() != nullptr) != (recorded.ending == Ending::Lost) ||
        (game().win() != nullptr) != (recorded.ending == Ending::Won)) {
        return "its commands give another ending";
    }
    if (game().ranked_rules() != recorded.ranked_rules) return "its commands belong in another score table";
    return false_occasion(*record_);
}

}  // namespace roomfall::play
