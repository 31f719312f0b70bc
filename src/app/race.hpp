#pragma once

#include "app/stage.hpp"
#include "play/ghost.hpp"

namespace roomfall::app {

// A ghost beside the game in play: its small room, and the lead.
class Race {
public:
    Race(Shell& shell, formats::Record record, const formats::RulesLook& look);

    void tick(const Game& own) { stage_.notice(ghost_.follow(own), ghost_.game()); }
    // Adds its room, if the display of `beside` has a place for it.
    void show(const Game& own, const Stage& beside, const Moment& moment, bool running,
              std::vector<scene::DrawList>& rooms);

    const play::Ghost& ghost() const { return ghost_; }

private:
    Shell& shell_;
    play::Ghost ghost_;
    Stage stage_;
};

}  // namespace roomfall::app
