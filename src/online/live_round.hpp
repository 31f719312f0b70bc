#pragma once

#include "online/messages.hpp"
#include "online/time.hpp"
#include "play/round/recorded_game.hpp"

namespace roomfall::online {

// A round as one client has it. The player's own room runs here, at once, and is never taken back. The others' are
// played from what the server relays, a little behind.
class LiveRound {
public:
    LiveRound(formats::RulesFile rules, const reply::RoundBegins& begins, Seconds now);

    RoundId id() const;
    const formats::RulesFile& rules() const;
    const std::vector<Entrant>& entrants() const;
    // None for one who watches.
    std::optional<int> own_seat() const;
    const Game& game(int seat) const;
    // What has happened in a seat's room since the last call, other than by apply(). Nothing of a leap forward.
    Events take_events(int seat);
    // How far the own room is between its last tick and its next, from 0 to 1.
    double tick_fraction() const;

    // Until the own room begins, or goes on after a cut.
    Seconds countdown() const;
    // The own room stands still, for want of word from the server.
    bool waiting() const;
    // Whether the own room is running, and so takes commands.
    bool steerable() const;
    Events apply(Command command);

    // Once the server has said that the seat is out.
    const std::optional<Standing>& standing(int seat) const;
    // The seat that its attacks go to: the next that is still in. None if it is alone.
    std::optional<int> target_of(int seat) const;
    // None until the round has ended.
    const std::optional<reply::RoundEnds>& result() const;
    // Of a round that has ended, as the player saw it, or else as its winner did.
    formats::Record record() const;
};

}  // namespace roomfall::online
