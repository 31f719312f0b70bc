#include "play/round/playhead.hpp"

#include <fmt/format.h>

#include "bot/puzzle_draft.hpp"
#include "core/referee.hpp"
#include "play/rules/daily.hpp"
#include "play/rules/generated.hpp"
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
    const auto* generated = summary.as<formats::occasion::Generated>();
    if (generated != nullptr && !is_generated(record.setup, *generated))
        return "it is not the puzzle that it claims to be";
    return std::nullopt;
}

constexpr const char* commands_go_on = "its commands go on after the game has ended";

std::optional<std::string> false_counts(const formats::Outcome& recorded, const Tally& tally, Tick ticks) {
    const auto differs = [](std::string_view what, std::int64_t claimed, std::int64_t played) {
        return fmt::format("it claims {} {}, but its commands give {}", what, claimed, played);
    };
    if (tally.score != recorded.tally.score) return differs("a score of", recorded.tally.score, tally.score);
    if (ticks != recorded.ticks) return differs("a last tick of", recorded.ticks, ticks);
    if (tally != recorded.tally) return "its counts of pieces, cubes or units are not those that its commands give";
    return std::nullopt;
}

std::vector<CommandSource> sources_of(const Record& record) {
    std::vector<CommandSource> sources{
        source::Recorded{record.legs.empty() ? record.steps : record.legs.front().steps}};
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
      keep_(keep),
      round_(record.setup, sources_of(record), keep, record.online ? Referee::Recorded : Referee::Live),
      rival_events_(round_.players() - 1) {
    const auto* run = record.summary.as<formats::occasion::Run>();
    if (run == nullptr) return;
    run_.emplace(Run::draft_of(run->seed, 0, record.legs.front()));
    run_fault_ = false_legs(record, *run);
}

std::int64_t Playhead::progress() const {
    std::int64_t sum = ticks() + earlier_steps_;
    for (int player = 0; player < round_.players(); ++player) sum += static_cast<std::int64_t>(steps_done(player));
    return sum;
}

bool Playhead::leg_finished(const Run& run) const {
    return run.leg_ticks() == record_->legs[run.place()].ticks && !round_.step_due();
}

bool Playhead::finished() const {
    if (run_) return run_fault_ || (leg() + 1 == std::ssize(record_->legs) && leg_finished(*run_));
    const bool ended = record_->online ? round_.ended() : round_[0].ended();
    if (!ended && ticks() < record_->ticks()) return false;
    return !round_.step_due() && !round_.being_decided();
}

void Playhead::advance_in(Run& run) {
    if (!leg_finished(run)) {
        if (!round_.step_due()) run.tick();
        return round_.advance();
    }
    if (steps_done() < record_->legs[run.place()].steps.size()) {
        run_fault_ = commands_go_on;
        return;
    }
    const formats::Leg& next = record_->legs[run.place() + 1];
    const DraftId id = Run::draft_of(run.first().seed.number, run.place() + 1, next);
    earlier_steps_ += static_cast<std::int64_t>(steps_done());
    run.go_on(round_[0], id);
    round_ = Round(bot::draft_puzzle(id).value().setup, {source::Recorded{next.steps}}, keep_);
    if (keep_ == Keep::Everything) round_[0].begin_history();
}

Events Playhead::advance() {
    if (!finished()) run_ ? advance_in(*run_) : round_.advance();
    for (int player = 1; player < round_.players(); ++player) rival_events_[player - 1] = round_.take_events(player);
    return round_.take_events(0);
}

int Playhead::advance_at_a_cost() {
    constexpr int event_cost = 8;
    constexpr int leg_cost = 15'000;
    const int leg_before = leg();
    std::size_t events = advance().size();
    for (const Events& rivals : rival_events_) events += rivals.size();
    return round_.players() + event_cost * static_cast<int>(events) + leg_cost * (leg() - leg_before);
}

int Playhead::advance_within(int budget) {
    int cost = 0;
    while (cost < budget && !finished()) cost += advance_at_a_cost();
    return cost;
}

void Playhead::play_to_end() {
    while (!finished()) advance();
}

std::optional<std::string> Playhead::mismatch_of(const Run& run) const {
    if (run_fault_) return run_fault_;
    if (steps_done() < record_->legs.back().steps.size()) return commands_go_on;
    const formats::Outcome& recorded = record_->summary.result;
    if (recorded.ranked_rules != record_->setup.rules.live) return "its commands belong in another score table";
    return false_counts(recorded, run.tally(game()), run.ticks());
}

std::optional<std::string> Playhead::mismatch() const {
    using formats::Ending;
    const formats::Outcome& recorded = record_->summary.result;
    if (run_) return mismatch_of(*run_);
    if (std::optional<std::string> counts = false_counts(recorded, game().tally(), game().ticks())) return counts;
    for (int player = 0; player < round_.players(); ++player) {
        const auto& recorded_steps = std::get<source::Recorded>(round_.source(player));
        if (recorded_steps.done < recorded_steps.steps.size()) return commands_go_on;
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
