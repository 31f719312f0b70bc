#pragma once

#include "app/room/frame_context.hpp"
#include "app/room/room_view.hpp"
#include "play/round/ghost.hpp"

namespace roomfall::app {

// A ghost beside the game in play: its small room, and the lead.
class GhostView {
public:
    // The ghost must outlive it.
    GhostView(Presentation& presentation, const play::Ghost& ghost, const formats::RulesLook& look);

    void notice(const Events& events) { view_.notice(events, ghost_.game()); }
    // Adds its room, if the display beside `own` has a place for it.
    void draw(const Game& own, const ui::HudLayout& layout, const FrameContext& frame, bool running,
              std::vector<scene::DrawList>& rooms);

private:
    ui::Gui& gui_;
    const play::Ghost& ghost_;
    RoomView view_;
};

}  // namespace roomfall::app
