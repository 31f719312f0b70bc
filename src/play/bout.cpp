#include "play/bout.hpp"

#include "bot/player.hpp"
#include "core/referee.hpp"

namespace roomfall::play {

void Bout::end_round(const Game& first, const Game& second) {
    ++rounds_;
    if (first.win() != nullptr) ++wins_[0];
    if (second.win() != nullptr) ++wins_[1];
}

std::optional<int> Bout::winner() const {
    if (std::max(wins_[0], wins_[1]) < wins_needed) return std::nullopt;
    return wins_[0] > wins_[1] ? 0 : 1;
}

Bout play_bout(const Rules& rules, std::uint64_t seed, std::array<int, 2> levels, int most_rounds) {
    Bout bout(seed);
    while (!bout.winner() && bout.rounds() < most_rounds) {
        const Game start(Setup{.rules = rules, .seed = bout.seed(), .versus = true});
        std::array games{start, start};
        std::array<bot::Player, 2> players{bot::Player(levels[0]), bot::Player(levels[1])};
        while (!games[0].ended() || !games[1].ended()) {
            for (const int side : {0, 1}) {
                for (const Command command : players[side].commands(games[side])) games[side].apply(command);
            }
            referee(games[0], games[1]);
            for (Game& game : games) game.tick();
        }
        bout.end_round(games[0], games[1]);
    }
    return bout;
}

}  // namespace roomfall::play
