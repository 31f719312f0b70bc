#include "play/replay.hpp"

#include <algorithm>

namespace roomfall::play {
namespace {

// A copy of the largest room takes 140 kB, so a longer game has its checkpoints further apart.
constexpr std::int64_t most_checkpoints = 128;
constexpr std::int64_t least_checkpoint_gap = 2048;

std::int64_t checkpoint_gap(const Record& record) {
    const std::int64_t whole = record.summary.result.ticks + static_cast<std::int64_t>(record.steps.size());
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
    for (const Tick from = position(); position() == from && !finished();) {
        for (Event& event : advance()) events.push_back(std::move(event));
    }
    return events;
}

Events Replay::step() {
    Events events;
    while (events.empty() && !finished()) events = advance();
    return events;
}

template <typename Reached>
void Replay::seek_first(Reached reached) {
    const auto is_before = [&](const Playhead& checkpoint) { return !reached(checkpoint.game()); };
    now_ = *std::prev(std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), is_before));
    while (!finished() && !reached(game())) advance();
}

void Replay::seek(Tick tick) {
    const bool to_the_end = tick >= length();
    seek_first([&](const Game& game) { return !to_the_end && game.ticks() >= tick; });
}

void Replay::seek_piece(std::int64_t placed) {
    seek_first([&](const Game& game) {
        return game.tally().placed > placed || (game.tally().placed == placed && game.fade() == nullptr);
    });
}

Events Replay::advance() {
    Events events = now_.advance();
    if (now_.progress() >= checkpoints_.back().progress() + checkpoint_gap_) checkpoints_.push_back(now_);
    return events;
}

}  // namespace roomfall::play
