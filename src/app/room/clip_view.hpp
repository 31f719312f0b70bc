#pragma once

#include <memory>
#include <optional>

#include "app/room/room_view.hpp"
#include "app/room/small_rooms.hpp"
#include "play/round/highlight.hpp"
#include "play/round/replay.hpp"

namespace roomfall::app {

// What a clip shows.
struct Shot {
    formats::RulesLook look;
    play::Span span;
    std::optional<scene::Camera> camera;  // Otherwise it stands where a game's starts.
};

// A span of a record as a clip shows it: the first player's room, any rivals small, and a little of the display. It is
// silent. The preview in the window and the file's own pictures are both drawn by one of these.
class ClipView {
public:
    ClipView(Presentation& presentation, play::Replay replay, const Shot& shot);

    // From the span's start, with the camera where it is.
    void show(play::Span span);
    // Until it has reached that, call seek_on() in place of tick().
    bool seeking() const { return replay_.seeking(); }
    void seek_on() { replay_.seek_on(); }
    void tick();
    // Since the span's start.
    Tick played() const { return played_; }
    std::vector<scene::DrawList> draw(FrameContext frame);

    play::Span span() const { return span_; }
    Shot shot() const { return {room_->look(), span_, room_->camera()}; }
    const play::Replay& replay() const { return replay_; }
    RoomView& room() { return *room_; }

private:
    void set_up(const Shot& shot);
    scene::DrawList draw_room(const FrameContext& frame, scene::Rect area, std::string_view caption);

    Presentation& presentation_;
    play::Replay replay_;
    play::Span span_;
    Tick played_ = 0;
    std::unique_ptr<RoomView> room_;
    std::optional<SmallRooms> rivals_;
};

}  // namespace roomfall::app
