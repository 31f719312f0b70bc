#pragma once

#include "online/messages.hpp"
#include "play/round/history.hpp"

namespace roomfall::online {

// All that there is to know of a round that has ended. The last three are by seat.
struct EndedRound {
    formats::RulesFile rules;
    std::uint64_t seed = 1;
    formats::Date date = 0;
    std::vector<Entrant> entrants;
    std::vector<Standing> standings;
    std::vector<play::Steps> steps;  // They may go on past those that count.

    // The winner's, or the first of those who drew.
    int best_seat() const;
    // With that seat's player first, and the others in the order of their seats from there on.
    formats::Record record(int seat) const;
};

Setup setup_of_round(const formats::RulesFile& rules, std::uint64_t seed);
// What ends a game that is out, if it has not ended by itself.
constexpr Call last_call(Exit exit) { return exit == Exit::Won ? Call::Win : Call::Forfeit; }

// The seat that `seat` attacks: the next of `count` that is still in. None if there is no other.
template <typename StillIn>
std::optional<int> next_seat_in(int seat, int count, StillIn still_in) {
    for (int ahead = 1; ahead < count; ++ahead) {
        if (still_in((seat + ahead) % count)) return (seat + ahead) % count;
    }
    return std::nullopt;
}

}  // namespace roomfall::online
