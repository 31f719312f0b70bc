#pragma once

#include <functional>
#include "app/room/room_view.hpp"
#include "play/round/replay.hpp"
#include "ui/hud/arena.hpp"

namespace roomfall::app {

// The rooms of a round that stand small beside the large one, and which of them that is.
//
// They are told of no events, and so have no easings, effects or sounds. The renderer then has a stack to draw again
// only when a piece locks or a wave goes, which is what lets eight rooms be shown without a GPU.
class SmallRooms {
public:
    SmallRooms(Presentation& presentation, RoomSize size, const formats::RulesLook& look, int seats);

    int large() const { return large_; }
    void enlarge(int seat) { large_ = seat; }
    // The seat whose small room was clicked or tapped.
    std::optional<int> picked_by(const Gesture& gesture) const;

    // Draws the scoreboard and the small rooms, and calls `draw_large` with the area that is left.
    std::vector<scene::DrawList> draw(std::span<const ui::SeatView> seats, const FrameContext& frame, bool steers,
                                      const std::function<scene::DrawList(scene::Rect)>& draw_large);

private:
    // They follow the large one in the order in which attacks go round.
    int seat_at(std::size_t place) const { return static_cast<int>((large_ + 1 + place) % views_.size()); }

    ui::Gui& gui_;
    std::vector<RoomView> views_;
    int large_ = 0;
    std::vector<scene::Rect> places_;
};

// The players of a recorded round of versus, where the replay stands.
std::vector<ui::SeatView> seats_of(const ui::Gui& gui, const play::Replay& replay, int large);

}  // namespace roomfall::app
