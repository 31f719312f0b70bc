#include "play/playhead.hpp"

#include <fmt/format.h>

#include "core/referee.hpp"
#include "play/daily.hpp"
#include "play/table_name.hpp"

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
    return std::nullopt;
}

}  // namespace

Playhead::Playhead(const Record& record) : record_(&record), own_{Game(record.setup), record.steps} {
    if (record.setup.versus) rival_ = Side{own_.game, record.rival_steps};
}

std::int64_t Playhead::progress() const {
    return game().ticks() + static_cast<std::int64_t>(own_.done + (rival_ ? rival_->done : 0));
}

bool Playhead::finished() const {
    if (step_due() || (rival_ && rival_->game.ended() != game().ended())) return false;
    return game().ended() || game().ticks() >= record_->summary.result.ticks;
}

Events Playhead::Side::step() {
    Events events;
    std::visit(Overloaded{[&](Command command) { events = game.apply(command); },
                          [&](const LiveRules& live) { game.change_rules(live); },
                          [&](const Edit& change) { game.edit(change); }},
               steps[done++].action);
    return events;
}

Events Playhead::advance() {
    rival_events_.clear();
    if (finished()) return {};
    if (own_.step_due()) return own_.step();
    if (!rival_) return own_.game.tick();
    if (rival_->step_due()) {
        rival_events_ = rival_->step();
        return {};
    }
    std::array<Events, 2> events = referee(own_.game, rival_->game);
    for (Event& event : own_.game.tick()) events[0].push_back(std::move(event));
    for (Event& event : rival_->game.tick()) events[1].push_back(std::move(event));
    rival_events_ = std::move(events[1]);
    return std::move(events[0]);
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
    if (own_.done < own_.steps.size() || (rival_ && rival_->done < rival_->steps.size())) {
        return "its commands go on after the game has ended";
    }
    if ((game().loss() != nullptr) != (recorded.ending == Ending::Lost) ||
        (game().win() != nullptr) != (recorded.ending == Ending::Won)) {
        return "its commands give another ending";
    }
    if (game().ranked_rules() != recorded.ranked_rules) return "its commands belong in another score table";
    return false_occasion(*record_);
}

}  // namespace roomfall::play
