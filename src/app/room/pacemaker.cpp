#include "app/room/pacemaker.hpp"

namespace roomfall::app {

Pacemaker::Pacemaker(play::ScoreBook& scores, std::string table) : scores_(scores), table_(std::move(table)) {
    scores_.refresh();
}

void Pacemaker::follow(const Game& own) {
    constexpr int most_ticks_caught_up = 1000;
    if (!looked_ && !scores_.ready()) return scores_.work();
    if (!std::exchange(looked_, true)) {
        const std::optional<play::ScoreTable> table = scores_.table(table_);
        const play::ScoreRow* const row = table ? table->own_best() : nullptr;
        if (row == nullptr) return;
        if (formats::Result<formats::Record> record = scores_.load(row->id)) best_.emplace(std::move(*record));
    }
    if (!best_) return;
    best_->follow(own);
    const Tick behind = std::min(own.ticks(), best_->record().summary.result.ticks) - best_->game().ticks();
    for (Tick tick = std::min<Tick>(behind, most_ticks_caught_up); tick > 0; --tick) best_->follow(own);
}

std::optional<play::Lead> Pacemaker::lead(const Game& own) const {
    return best_ ? std::optional(best_->lead(own)) : std::nullopt;
}

}  // namespace roomfall::app
