#include "play/round/history.hpp"

#include <cassert>

namespace roomfall::play {

void History::mark(const Game& game, const Steps& steps) {
    marks_.erase(marks_.begin() + static_cast<std::ptrdiff_t>(at_) + 1, marks_.end());
    steps_.resize(marks_.back().steps);
    steps_.insert(steps_.end(), steps.begin() + std::ssize(steps_), steps.end());
    marks_.push_back({game, steps.size()});
    // A copy of the largest room takes 140 kB, and one of a preset's a few.
    constexpr std::size_t most_bytes = 150 << 20;
    const RoomSize size = game.rules().size;
    const std::size_t most_marks = most_bytes / (sizeof(Mark) + sizeof(Paint) * size.columns() * size.ceiling());
    if (marks_.size() > most_marks) marks_.erase(marks_.begin() + 1);
    at_ = marks_.size() - 1;
}

void History::undo_all(Game& game, Steps& steps) {
    at_ = 0;
    restore(game, steps);
}

void History::undo(Game& game, Steps& steps) {
    assert(can_undo(game));
    if (!strayed(game)) --at_;
    restore(game, steps);
}

void History::redo(Game& game, Steps& steps) {
    assert(can_redo(game));
    ++at_;
    restore(game, steps);
}

void History::restore(Game& game, Steps& steps) const {
    game = marks_[at_].game;
    steps.assign(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(marks_[at_].steps));
}

}  // namespace roomfall::play
