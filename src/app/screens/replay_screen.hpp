#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/room_view.hpp"
#include "app/room/small_rooms.hpp"
#include "ui/cards/replay_bar.hpp"

namespace roomfall::app {

// A record played again, and the bot's review of it.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Services& services, formats::Record record, const ReplayOptions& options);

    bool running() const override { return controls_.playing || afterglow_ticks_ > 0; }
    void tick() override;
    bool working() const override { return replay_.seeking() || keeping_ || (controls_.reviewing && !reviewed_); }
    void work() override;
    void press(const Press& press) override;
    void gesture(const Gesture& gesture) override;
    void interrupt() override { controls_.playing = false; }
    std::vector<scene::DrawList> draw(const FrameContext& frame) override;
    RoomView& view_of(int /*player*/) override { return view_; }

private:
    void act() override;
    void review_a_slice();
    void show_mistake(std::size_t place);
    void check_and_keep(play::Playhead& check);
    void keep();
    void share();
    void report(const Events& events);
    void forget_motion();
    // The player whose room is large. Only a round that was played online has a choice of them.
    int shown() const { return small_rooms_ ? small_rooms_->large() : 0; }
    const Game& game_of(int player) const { return replay_.playhead().round()[player].game(); }
    void enlarge(int player);
    std::vector<scene::DrawList> draw_rooms(const FrameContext& frame, RoomViewOptions options);
    void draw_rival(const FrameContext& frame, RoomViewOptions& own, std::vector<scene::DrawList>& rooms);

    play::Replay replay_;
    RoomView view_;
    std::optional<RoomView> rival_view_;
    std::optional<SmallRooms> small_rooms_;
    bool can_race_;
    bool can_keep_;
    std::optional<play::Playhead> keeping_;
    ui::ReplayControls controls_;
    ui::ReplayActions pressed_;
    double ticks_due_ = 0;
    int afterglow_ticks_ = 0;  // Effects run on for a moment after a step.

    play::Playhead reader_;  // Feeds the review.
    Game appeared_;
    bool held_ = false;
    bot::Review review_;
    bool reviewed_ = false;
    std::optional<std::size_t> mistake_;
};

}  // namespace roomfall::app
