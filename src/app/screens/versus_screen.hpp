#pragma once

#include "app/screens/session_screen.hpp"

namespace roomfall::app {

// Two rooms side by side, for the best of three rounds.
class VersusScreen final : public SessionScreen {
public:
    VersusScreen(Services& services, Entry entry);

    Sharing sharing() const override;
    void gesture(const Gesture& gesture) override;

private:
    enum class Sequel : std::uint8_t { Again, Stronger, Replay, Leave };

    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    void after_tick(const Events& events) override;
    bool shows_its_end() const override;
    void act() override;

    play::Rival rival() const { return session_->plan().rival; }
    bool against_bot() const { return rival().kind == play::Rival::Kind::Bot; }
    play::Rival stronger() const { return {play::Rival::Kind::Bot, rival().level + 1}; }
    ui::Hands hands_of(int side) const;
    std::string name_of(int side) const;
    scene::DrawList draw_side(int side, scene::Rect area, const FrameContext& frame);
    void draw_end(const FrameContext& frame);

    int ticks_since_round_ = 0;
    float divide_ = 0;      // The pixel between the two rooms.
    int pointed_side_ = 0;  // A drag keeps to the room that it began in.
    std::optional<Sequel> sequel_;
};

}  // namespace roomfall::app
