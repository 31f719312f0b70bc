#include "play/round/versus_match.hpp"

#include <algorithm>

#include "play/round/recorded_game.hpp"

namespace roomfall::play {

void VersusMatch::end_round(const Round& round) {
    ++rounds_;
    seed_ += std::uint64_t{1} << 32;
    for (int player = 0; player < round.players(); ++player)
        wins_[player] += round[player].game().win() != nullptr ? 1 : 0;
}

std::optional<int> VersusMatch::winner() const {
    const auto most = std::max_element(wins_.begin(), wins_.end());
    return *most >= wins_needed ? std::optional(static_cast<int>(most - wins_.begin())) : std::nullopt;
}

VersusMatch play_match(const Rules& rules, std::uint64_t seed, const std::vector<int>& levels, int most_rounds) {
    std::vector<CommandSource> bots;
    bots.reserve(levels.size());
    for (const int level : levels) bots.emplace_back(source::Bot{level});
    VersusMatch match(seed, static_cast<int>(levels.size()));
    while (!match.winner() && match.rounds() < most_rounds) {
        Round round(Setup{.rules = rules, .seed = match.seed(), .versus = true}, bots, Keep::Nothing);
        while (!round.ended()) {
            round.advance();
            for (int player = 0; player < round.players(); ++player) round.take_events(player);
        }
        match.end_round(round);
    }
    return match;
}

}  // namespace roomfall::play
