#include "app/room/small_rooms.hpp"

#include "ui/kit/online_words.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

std::string name_in_seat(const ui::Gui& gui, const formats::Record& record, int player) {
    const std::optional<formats::OnlineRound>& online = record.online;
    if (player == 0) return ui::player_name(gui, record.summary.player, online ? online->bot : 0);
    if (online) return ui::player_name(gui, online->rivals[player - 1].name, online->rivals[player - 1].bot);
    return ui::rival_name(gui, std::get<formats::occasion::Versus>(record.summary.occasion));
}

}  // namespace

std::vector<ui::SeatView> seats_of(const ui::Gui& gui, const play::Replay& replay, int large) {
    const play::Round& round = replay.playhead().round();
    const int players = round.players();
    std::vector<ui::SeatView> seats;
    for (int player = 0; player < players; ++player) {
        const Game& game = round[player].game();
        const bool won = game.win() != nullptr;
        seats.push_back({.game = game,
                         .name = name_in_seat(gui, replay.record(), player),
                         .fate = round[player].ended() ? ui::phrase_for(won ? online::Exit::Won : online::Exit::Lost)
                                                       : ui::Phrase{},
                         .won = won});
    }
    for (int after = 1; players > 2 && after < players && seats[large].fate.empty(); ++after) {
        ui::SeatView& next = seats[(large + after) % players];
        next.target = next.fate.empty();
        if (next.target) break;
    }
    return seats;
}

SmallRooms::SmallRooms(Presentation& presentation, RoomSize size, const formats::RulesLook& look, int seats)
    : gui_(presentation.gui) {
    views_.reserve(seats);
    for (int seat = 0; seat < seats; ++seat) views_.emplace_back(presentation, size, look).set_silent(true);
}

std::optional<int> SmallRooms::picked_by(const Gesture& gesture) const {
    if (gesture.kind != Gesture::Kind::Click && gesture.kind != Gesture::Kind::Tap) return std::nullopt;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        if (places_[place].contains(gesture.at)) return seat_at(place);
    }
    return std::nullopt;
}

std::vector<scene::DrawList> SmallRooms::draw(std::span<const ui::SeatView> seats, const FrameContext& frame,
                                              bool steers,
                                              const std::function<scene::DrawList(scene::Rect)>& draw_large) {
    const ui::ArenaLayout layout = ui::lay_out_arena(gui_, frame.area, seats[large_].game.rules().size,
                                                     static_cast<int>(seats.size()) - 1, steers);
    places_ = layout.small;
    // The first room's backdrop is the window's.
    std::vector<scene::DrawList> rooms;
    rooms.push_back(draw_large(layout.large));
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const int seat = seat_at(place);
        const RoomViewOptions options{
            .area = ui::small_room(gui_, places_[place]), .running = false, .hud = false, .small = true};
        rooms.push_back(views_[seat].draw(seats[seat].game, {}, options));
        ui::draw_small_seat(gui_, places_[place], seats[seat]);
    }
    ui::draw_arena_scoreboard(gui_, frame.area, seats, large_);
    return rooms;
}

}  // namespace roomfall::app
