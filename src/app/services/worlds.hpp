#pragma once

#include <memory>
#include <set>

#include "core/game.hpp"
#include "formats/world.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::app {

using WorldPtr = std::shared_ptr<const formats::World>;

// The built-in worlds and the player's own, and which of them a game is in.
class Worlds {
public:
    Worlds();

    // Reads the player's own again.
    void refresh(const play::Storage& storage);
    const std::vector<WorldPtr>& all() const { return all_; }

    // The player's `choice` comes before the game's own. With no game, it is the one that it starts in.
    WorldPtr of(const std::string& choice, const formats::RulesLook& look, const Game* game = nullptr);
    // While a world is being edited, every room is in it. Null ends that.
    void try_out(WorldPtr world) { tried_ = std::move(world); }

    std::vector<std::string> take_notices() { return notices_.take(); }

private:
    WorldPtr find(const std::string& name);

    std::vector<WorldPtr> all_;
    WorldPtr tried_;
    play::Notices notices_;
    std::set<std::string> told_;

    void tell_once(const std::string& message) {
        if (told_.insert(message).second) notices_.add(message);
    }
};

}  // namespace roomfall::app
