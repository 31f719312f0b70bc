#pragma once

#include "app/room/room_view.hpp"
#include "play/rules/generated.hpp"

namespace roomfall::app {

// An empty room, in place of a puzzle that is not ready or may not be seen.
class Curtain {
public:
    Curtain(Presentation& presentation, const formats::RulesLook& look)
        : room_(play::empty_room()), view_(presentation, room_.rules().size, look) {
        view_.set_silent(true);
    }

    std::vector<scene::DrawList> draw(const FrameContext& frame) {
        const scene::Rect area = frame.area.grown(-0.04F * frame.area.size().y);
        return {view_.draw(room_, frame, {.area = area, .running = false, .hud = false})};
    }

private:
    Game room_;
    RoomView view_;
};

}  // namespace roomfall::app
