#pragma once

#include "app/room/gesture.hpp"
#include "app/room/room_view.hpp"
#include "app/room/steered_game.hpp"
#include "play/session/session.hpp"

namespace roomfall::app {

// One player: turns their keys and pointer into commands, and shows what comes of them in their room.
class PlayerController {
public:
    PlayerController(Presentation& presentation, const std::shared_ptr<play::Session>& session, int player);
    PlayerController(Presentation& presentation, std::unique_ptr<SteeredGame> steered, const formats::RulesLook& look);

    // Another game in a room of the same size. The camera stays where it is.
    void replace(std::shared_ptr<play::Session> session);
    void replace(std::unique_ptr<SteeredGame> steered);
    // After an undo, a redo or the start of another round.
    void note_jump();
    // While it is not live, presses are only remembered, so that a key held through a countdown is charged.
    void set_live(bool live);

    void press(input::Button button, input::Action action);
    void release(input::Button button);
    void release_all();
    void gesture(const Gesture& gesture);
    // Once a tick, with what the session's own tick did to this player's game.
    void tick(const Events& events);
    // What has happened to a game that keeps its own time, live or not.
    void report(const Events& events);
    // All that has happened since the last call.
    Events take_events() { return std::exchange(events_, {}); }

    const Game& game() const { return steered_->game(); }
    RoomView& view() { return view_; }
    const RoomView& view() const { return view_; }

private:
    void play(const std::vector<Command>& commands);
    void run_steering();
    // Of the box of the display that is there.
    std::optional<Command> command_at(scene::vec2 pixel) const;
    void tap(scene::vec2 at);
    void click(const Gesture& gesture);
    void follow_pointer();

    const Presentation& presentation_;
    const settings::Controls& controls_;
    std::unique_ptr<SteeredGame> steered_;
    RoomView view_;
    input::Steering steering_;
    bool live_ = true;
    std::optional<scene::vec2> pointer_;  // While it is over the scene.
    int hover_ticks_ = 0;
    bool pointer_steers_ = false;
    // The keys have steered, or the mouse has orbited, since the pointer last steered. It takes a click to go back.
    bool pointer_set_aside_ = false;
    Events events_;
};

}  // namespace roomfall::app
