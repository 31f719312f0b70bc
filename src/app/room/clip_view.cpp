#include "app/room/clip_view.hpp"

#include "ui/hud/clip_display.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {

ClipView::ClipView(Presentation& presentation, play::Replay replay, const Shot& shot)
    : presentation_(presentation), replay_(std::move(replay)) {
    if (const int players = replay_.playhead().round().players(); players > 1)
        rivals_.emplace(presentation, replay_.game().rules().size, shot.look, players);
    set_up(shot);
}

void ClipView::show(play::Span span) { set_up({room_->look(), span, room_->camera()}); }

// A new view has no effects under way, and frames the stack at once.
void ClipView::set_up(const Shot& shot) {
    room_ = std::make_unique<RoomView>(presentation_, replay_.game().rules().size, shot.look);
    room_->set_silent(true);
    if (shot.camera) room_->set_camera(*shot.camera);
    span_ = shot.span;
    played_ = 0;
    replay_.seek(span_.from);
}

void ClipView::tick() {
    ++played_;
    room_->notice(replay_.tick(), replay_.game());
    for (int rival = 1; rival < replay_.playhead().round().players(); ++rival) replay_.take_rival_events(rival);
}

scene::DrawList ClipView::draw_room(const FrameContext& frame, scene::Rect area, std::string_view caption) {
    ui::Gui& gui = presentation_.gui;
    const scene::Rect place = rivals_ ? area.grown(-gui.px(8)) : ui::room_in_clip(gui, area);
    scene::DrawList room = room_->draw(replay_.game(), frame, {.area = place, .running = !seeking(), .hud = false});
    ui::draw_clip_display(gui, area, replay_.game(), room_->scene(), caption);
    return room;
}

std::vector<scene::DrawList> ClipView::draw(FrameContext frame) {
    ui::Gui& gui = presentation_.gui;
    if (replay_.finished()) frame.tick_fraction = 0;
    std::vector<scene::DrawList> rooms;
    if (rivals_) {
        const std::vector<ui::SeatView> seats = seats_of(gui, replay_, 0);
        rooms = rivals_->draw(seats, frame, false, [&](scene::Rect area) {
            ui::draw_large_seat(gui, area, seats.front());
            return draw_room(frame, area, "");
        });
    } else {
        const std::string& player = replay_.record().summary.player;
        rooms.push_back(draw_room(frame, frame.area, player.empty() ? ui::title_of(gui, room_->look()) : player));
    }
    ui::draw_signature(gui, frame.area);
    return rooms;
}

}  // namespace roomfall::app
