#pragma once

#include "online/messages.hpp"
#include "online/streamed_game.hpp"

namespace roomfall::online {

// Another player's room. What the server relays comes in bursts, so it is played out a tick at a time, and a little
// faster while there is a backlog.
class RelayedRoom {
public:
    explicit RelayedRoom(const Game& start) : shown_(start) {}

    // Ignores what does not fit on to the steps that it has.
    void hear(const reply::Moved& moved);
    // Nothing more will come.
    void end(const Standing& standing) { end_ = standing; }
    void tick();

    const Game& game() const { return shown_.game(); }
    const play::Steps& steps() const { return steps_; }
    Events take_events() { return std::exchange(events_, {}); }

private:
    void play_due_steps();

    StreamedGame shown_;
    play::Steps steps_;
    std::size_t played_ = 0;
    Tick known_ = 0;  // Its player has come this far.
    std::optional<Standing> end_;
    Events events_;
};

// Adds to events that wait to be taken, unless nobody is taking them.
void keep_events(Events& kept, Events more);

}  // namespace roomfall::online
