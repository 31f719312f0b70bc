#include "monkey/loss_watch.hpp"

#include "monkey/checks.hpp"

namespace roomfall::test::monkey {
namespace {

// From round to round of a match, only the seed's upper half changes.
bool of_one_game(const Setup& a, const Setup& b) {
    return a.rules == b.rules && a.versus == b.versus &&
           static_cast<std::uint32_t>(a.seed) == static_cast<std::uint32_t>(b.seed);
}

bool is_somewhere(const Driver& play, const Setup& game) {
    const std::shared_ptr<play::Session>& current = play.profile().sessions.current();
    if (current && of_one_game(current->plan().setup, game)) return true;
    return std::any_of(play.saved().begin(), play.saved().end(),
                       [&](const play::SavedGame& saved) { return of_one_game(saved.record.setup, game); });
}

}  // namespace

void LossWatch::see(const Driver& play) {
    std::vector<Setup> at_stake = std::exchange(saved_, {});
    if (in_play_ && in_play_->policy().kept && !in_play_->finished() && !in_play_->empty() &&
        in_play_->game().tally().score > 0)
        at_stake.push_back(in_play_->plan().setup);
    for (const Setup& game : at_stake)
        require(asked_ || is_somewhere(play, game), "a game with a score has vanished, and nobody was asked");

    for (const play::SavedGame& saved : play.saved()) {
        if (saved.record.summary.result.tally.score > 0) saved_.push_back(saved.record.setup);
    }
    in_play_ = play.profile().sessions.current();
    asked_ = play.find("Throw it away").has_value();
    asked_to_delete_ = asked_to_delete_ || play.find("Yes, delete");
}

void LossWatch::see_restart(const Driver& play, bool all_saved) {
    asked_ = !all_saved;
    see(play);
}

}  // namespace roomfall::test::monkey
