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
    const std::int64_t whole = record.summary.result.ticks + std::ssize(record.steps) + std::ssize(record.rival_steps);
    return std::max(least_checkpoint_gap, whole / most_checkpoints);
}

}  // namespace

Replay::Replay(Record record)
    : record_(std::make_shared<const Record>(std::move(record))),
      now_(*record_),
      checkpoint_gap_(checkpoint_gap(*record_)),
      checkpoints_{now_} {}

Events Replay::tick() {
    Events events;
    const Tick from = position();
    for (int left = most_steps_a_tick; left > 0 && position() == from && !finished(); --left) {
        for (Event& event : advance()) events.push_back(std::move(event));
    }
    return events;
}

Events Replay::step() {
    Events events;
    for (int left = seek_slice; left > 0 && events.empty() && rival_events_.empty() && !finished();
         left -= seek_event_cost)
        events = advance();
    return events;
}

void Replay::seek_first(std::function<bool(const Game&)> arrived) {
    const auto is_before = [&](const Playhead& checkpoint) { return !arrived(checkpoint.game()); };
    now_ = *std::prev(std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), is_before));
    rival_events_.clear();
    arrived_ = std::move(arrived);
    seek_on();
}

void Replay::seek_on() {
    for (int left = seek_slice; seeking() && left > 0;) {
        if (finished() || arrived_(game())) {
            arrived_ = nullptr;
            return;
        }
        left -= now_.advance_at_a_cost();
        keep_checkpoint();
    }
}

void Replay::seek(Tick tick) {
    const bool to_the_end = tick >= length();
    seek_first([=](const Game& game) { return !to_the_end && game.ticks() >= tick; });
}

void Replay::seek_piece(std::int64_t placed) {
    seek_first([=](const Game& game) {
        return game.tally().placed > placed || (game.tally().placed == placed && game.fade() == nullptr);
    });
}

Events Replay::advance() {
    Events events = now_.advance();
    rival_events_.insert(rival_events_.end(), now_.rival_events().begin(), now_.rival_events().end());
    keep_checkpoint();
    return events;
}

void Replay::keep_checkpoint() {
    if (now_.progress() >= checkpoints_.back().progress() + checkpoint_gap_) checkpoints_.push_back(now_);
}

}  // namespace roomfall::play
