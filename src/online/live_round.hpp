#pragma once

#include "online/own_room.hpp"
#include "online/relayed_room.hpp"

namespace roomfall::online {

// A round as one client has it. The player's own room runs here, at once, and is never taken back. The others' are
// played from what the server relays, a little behind.
class LiveRound {
public:
    // `begins` must have from two to max_players entrants, and no seat beyond them.
    LiveRound(formats::RulesFile rules, const reply::RoundBegins& begins, Seconds now);

    RoundId id() const { return begins_.round; }
    const formats::RulesFile& rules() const { return rules_; }
    const std::vector<Entrant>& entrants() const { return begins_.entrants; }
    // None for one who watches.
    std::optional<int> own_seat() const { return begins_.seat; }
    const Game& game(int seat) const;
    // What has happened in a seat's room since the last call, other than by apply(). Nothing of a leap forward.
    Events take_events(int seat);
    // How far the own room is between its last tick and its next, from 0 to 1.
    double tick_fraction() const { return own_ ? own_->tick_fraction() : 0; }

    // Until the own room begins, or goes on after a cut.
    Seconds countdown() const;
    // The own room stands still, for want of word from the server.
    bool waiting() const { return own_ && own_->waiting(); }
    // Whether the own room is running, and so takes commands.
    bool steerable() const { return own_ && own_->running(); }
    Events apply(Command command) { return own_ ? own_->apply(command) : Events{}; }

    // Once the server has said that the seat is out.
    const std::optional<Standing>& standing(int seat) const { return standings_[seat]; }
    // The seat that its attacks go to: the next that is still in. None if it is alone.
    std::optional<int> target_of(int seat) const;
    // None until the round has ended.
    const std::optional<reply::RoundEnds>& result() const { return result_; }
    // Of a round that has ended, as the player saw it, or else as its winner did.
    formats::Record record() const { return record(own_seat()); }
    formats::Record record(std::optional<int> first_seat) const;

    // The rest is for the Client. What does not fit the round is ignored.
    void hear(const reply::Moved& moved);
    void hear(const reply::Attack& attack);
    void hear(reply::Lease lease);
    void hear(const reply::Out& out);
    void hear(const reply::RoundEnds& ends);
    void lose_touch();
    void run_to(Seconds now);
    std::optional<request::Moves> take_moves();

private:
    int seats() const { return static_cast<int>(entrants().size()); }
    bool is_own(int seat) const { return own_seat() == seat; }

    formats::RulesFile rules_;
    reply::RoundBegins begins_;
    std::optional<OwnRoom> own_;
    std::vector<RelayedRoom> others_;  // By seat. The own seat's is unused.
    std::vector<std::optional<Standing>> standings_;
    std::optional<reply::RoundEnds> result_;
    Seconds now_;
    Seconds begins_at_;
    Seconds others_ticked_;
};

}  // namespace roomfall::online
