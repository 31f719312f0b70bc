#include "play/round/replay.hpp"

#include <algorithm>

namespace roomfall::play {
namespace {

// A copy of the largest room takes 140 kB, so a longer game has its checkpoints further apart.
constexpr std::int64_t most_checkpoints = 128;
constexpr std::int64_t least_checkpoint_gap = 2048;
// More than a person or the bot ever sends.
constexpr int most_steps_a_tick = 256;
// In ticks of replay: some tens of milliseconds.
constexpr int seek_slice = 600'000;
constexpr int seek_event_cost = 8;

std::int64_t checkpoint_gap(const Record& record) {
    std::int64_t whole = record.ticks() + std::ssize(record.steps) + std::ssize(record.rival_steps);
    if (record.online) {
        for (const formats::OnlineRival& rival : record.online->rivals) whole += std::ssize(rival.steps);
    }
    return std::max(least_checkpoint_gap, whole / most_checkpoints);
}

}  // namespace

Replay::Replay(Record record)
    : record_(std::make_shared<const Record>(std::move(record))),
      now_(*record_),
      rival_events_(now_.rival_events()),
      checkpoint_gap_(checkpoint_gap(*record_)),
      checkpoints_{now_} {}

Events Replay::tick() {
    Events events;
    const Tick from = position();
    for (int left = most_steps_a_tick; left > 0 && position() == from && !finished(); --left) {
        const int leg = now_.leg();
        for (Event& event : advance()) events.push_back(std::move(event));
        if (now_.leg() != leg) events.clear();  // They happened in another room.
    }
    return events;
}

Events Replay::step() {
    Events events;
    const auto rivals_still = [&] {
        return std::all_of(rival_events_.begin(), rival_events_.end(), [](const Events& each) { return each.empty(); });
    };
    for (int left = seek_slice; left > 0 && events.empty() && rivals_still() && !finished(); left -= seek_event_cost)
        events = advance();
    return events;
}

void Replay::seek_first(std::function<bool(const Playhead&)> arrived) {
    const auto is_before = [&](const Playhead& checkpoint) { return !arrived(checkpoint); };
    now_ = *std::prev(std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), is_before));
    for (Events& events : rival_events_) events.clear();
    arrived_ = std::move(arrived);
    seek_on();
}

void Replay::seek_on() {
    for (int left = seek_slice; seeking() && left > 0;) {
        if (finished() || arrived_(now_)) {
            arrived_ = nullptr;
            return;
        }
        left -= now_.advance_at_a_cost();
        keep_checkpoint();
    }
}

void Replay::seek(Tick tick) {
    const bool to_the_end = tick >= length();
    seek_first([=](const Playhead& at) { return !to_the_end && at.ticks() >= tick; });
}

void Replay::seek_piece(std::int64_t placed) {
    seek_first([=](const Playhead& at) {
        const Game& game = at.game();
        return game.tally().placed > placed || (game.tally().placed == placed && game.fade() == nullptr);
    });
}

Events Replay::advance() {
    Events events = now_.advance();
    for (std::size_t rival = 0; rival < rival_events_.size(); ++rival) {
        const Events& more = now_.rival_events()[rival];
        rival_events_[rival].insert(rival_events_[rival].end(), more.begin(), more.end());
    }
    keep_checkpoint();
    return events;
}

void Replay::keep_checkpoint() {
    if (now_.progress() >= checkpoints_.back().progress() + checkpoint_gap_) checkpoints_.push_back(now_);
}

}  // namespace roomfall::play
