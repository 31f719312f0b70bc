#pragma once

#include "bot/search.hpp"
#include "play/session/session.hpp"

// The bot in a person's place.
namespace roomfall::test {

// `wait` is the ticks before each piece's commands, which then all come at once.
inline void play_to_the_end(play::Session& session, int wait = 10) {
    bot::Search search(bot::skill_of(3));
    while (!session.ended()) {
        for (int tick = 0; tick < wait || session.status() == Status::Erasing; ++tick) session.tick();
        if (session.ended()) return;
        search.start(session.game());
        search.think(bot::unlimited);
        for (const Command command : search.plan().commands) session.apply(command);
    }
}

}  // namespace roomfall::test
