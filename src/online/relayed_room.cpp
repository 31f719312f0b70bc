#include "online/relayed_room.hpp"

#include <algorithm>
#include <iterator>

#include "core/referee.hpp"
#include "formats/limits.hpp"
#include "online/round_record.hpp"

namespace roomfall::online {
namespace {

// A little more than passes between the messages of a player who does nothing.
constexpr Tick easy_backlog = 24;
constexpr Tick backlog_per_extra_tick = 12;
constexpr Tick backlog_to_leap = 5 * ticks_per_second;
constexpr std::size_t most_kept_events = 1000;

}  // namespace

void keep_events(Events& kept, Events more) {
    if (kept.size() > most_kept_events) kept.clear();
    std::move(more.begin(), more.end(), std::back_inserter(kept));
}

void RelayedRoom::hear(const reply::Moved& moved) {
    const Tick tick = std::min(moved.tick, longest_round);
    const formats::Result<play::Steps> more = formats::read_online_steps(moved.steps, tick);
    const auto first = static_cast<std::size_t>(moved.first);
    if (!more || first > steps_.size() || first + more->size() > formats::max_record_steps) return;
    // After a cut the server tells it all again.
    const std::size_t already = std::min(steps_.size() - first, more->size());
    steps_.insert(steps_.end(), more->begin() + static_cast<std::ptrdiff_t>(already), more->end());
    known_ = std::max(known_, tick);
}

void RelayedRoom::tick() {
    const Tick backlog = known_ - shown_.ticks();
    const bool leap = backlog > backlog_to_leap;
    const Tick pace = leap ? backlog : 1 + std::max<Tick>(0, backlog - easy_backlog) / backlog_per_extra_tick;
    const Tick until = std::min(shown_.ticks() + pace, end_ ? end_->tick : known_);
    play_due_steps();
    while (shown_.ticks() < until && !shown_.ended()) {
        keep_events(events_, shown_.tick());
        play_due_steps();
    }
    if (leap) events_.clear();
    if (end_ && shown_.ticks() >= end_->tick) keep_events(events_, shown_.obey(last_call(end_->exit)));
}

void RelayedRoom::play_due_steps() {
    for (; played_ < steps_.size() && steps_[played_].tick <= shown_.ticks(); ++played_)
        keep_events(events_, shown_.play(steps_[played_]));
}

}  // namespace roomfall::online
