#pragma once

#include "bot/search.hpp"
#include "play/match.hpp"

// The bot in a person's place.
namespace roomfall::test {

// `wait` is the ticks before each piece's commands, which then all come at once.
inline void play_to_the_end(play::Match& match, int wait = 10) {
    bot::Search search(bot::skill_of(3));
    while (!match.ended()) {
        for (int tick = 0; tick < wait || match.status() == Status::Erasing; ++tick) match.tick();
        if (match.ended()) return;
        search.start(match.game());
        search.think(bot::unlimited);
        for (const Command command : search.plan().commands) match.apply(command);
    }
}

}  // namespace roomfall::test
