#pragma once

#include <algorithm>
#include "online/messages.hpp"
#include "online/streamed_game.hpp"
#include "online/time.hpp"

namespace roomfall::online {

// The player's room in an online round. It runs by the client's clock and takes commands at once; the server hears of
// them afterwards. All that holds it back is the lease: it runs only a few seconds past what the server has heard, and
// then waits. An attack always comes before the lease that would let the room run past the attack's deadline, so an
// honest client cannot miss one, whatever the network does.
class OwnRoom {
public:
    OwnRoom(const Game& start, Seconds now, Seconds countdown);

    // Nothing is sent from here until the next lease.
    void lose_touch() { in_touch_ = false; }
    // What the server has of this room, on coming back. The room is rebuilt from it only if that is not its own past.
    void hear(const reply::Moved& moved);
    void hear(const reply::Attack& attack);
    void hear(reply::Lease lease);
    void end(Exit exit);

    void run_to(Seconds now);
    Events apply(Command command);
    // What the server has yet to be told, if it is time to tell it.
    std::optional<request::Moves> take_moves();

    const StreamedGame& game() const { return game_; }
    Events take_events() { return std::exchange(events_, {}); }
    Seconds countdown() const { return std::max(Seconds{}, runs_from_ - now_); }
    bool waiting() const { return !game_.ended() && now_ >= runs_from_ && game_.ticks() >= lease_; }
    bool running() const { return !game_.ended() && now_ >= runs_from_ && game_.ticks() < lease_; }
    double tick_fraction() const;

private:
    void go_on_after_a_wait(Seconds now);

    Game start_;
    StreamedGame game_;
    Events events_;

    Seconds now_;
    Seconds runs_from_;
    Seconds last_tick_;  // When it was due.
    Tick lease_ = 0;
    bool held_ = false;  // A tick came due, and the lease did not allow it.

    bool in_touch_ = false;
    int told_steps_ = 0;
    Tick told_tick_ = 0;
    bool out_ = false;

    int layers_heard_of_ = 0;
    int layers_spent_ = 0;  // Those sent up to here can cancel no more attacks.
};

}  // namespace roomfall::online
