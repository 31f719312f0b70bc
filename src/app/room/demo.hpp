#pragma once

#include "app/room/room_view.hpp"
#include "app/services/presentation.hpp"
#include "play/round/round.hpp"

namespace roomfall::app {

// The bot at a game, at a pace that can be followed. When it loses it starts again.
class Demo {
public:
    Demo(Presentation& presentation, const Game& start, const formats::RulesLook& look);

    void tick();
    const Game& game() const { return round_[0].game(); }
    RoomView& view() { return view_; }

private:
    play::Round round_;
    RoomView view_;
    int ticks_since_end_ = 0;
};

}  // namespace roomfall::app
