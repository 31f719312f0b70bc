#pragma once

#include "app/services/online.hpp"
#include "online/shared_games.hpp"

namespace roomfall::app {

// Joins the game in play to the chosen server's shared tables, and tells the player of results that were sent late.
class SharedPlay {
public:
    // All must outlive it.
    SharedPlay(Host& host, Profile& profile, Online& online, Notifier& notifier, const ui::Gui& gui);

    online::SharedGames& games() { return games_; }
    // After anything that may have changed the session.
    void update(double now);

private:
    Profile& profile_;
    Notifier& notifier_;
    const ui::Gui& gui_;
    online::SharedGames games_;
    Online::Subscription subscription_;
};

}  // namespace roomfall::app
