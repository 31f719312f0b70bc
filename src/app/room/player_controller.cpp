#include "app/room/player_controller.hpp"

#include <algorithm>

#include "input/pointing.hpp"

namespace roomfall::app {
namespace {

// A pointer that is only on its way to a drag, or across the room, does not take the piece with it.
constexpr int ticks_before_pointing = 18;

class SessionGame final : public SteeredGame {
public:
    SessionGame(std::shared_ptr<play::Session> session, int player) : session_(std::move(session)), player_(player) {}

    const Game& game() const override { return session_->game(player_); }
    bool takes_commands() const override { return !session_->round()[player_].ended(); }
    Events apply(Command command) override { return session_->apply(command, player_); }
    void count_key() override {
        if (player_ == 0) session_->count_key();
    }

private:
    std::shared_ptr<play::Session> session_;
    int player_;
};

}  // namespace

PlayerController::PlayerController(Presentation& presentation, const std::shared_ptr<play::Session>& session,
                                   int player)
    : PlayerController(presentation, std::make_unique<SessionGame>(session, player), session->look()) {}

PlayerController::PlayerController(Presentation& presentation, std::unique_ptr<SteeredGame> steered,
                                   const formats::RulesLook& look)
    : presentation_(presentation),
      controls_(presentation.settings.controls),
      steered_(std::move(steered)),
      view_(presentation, game().rules().size, look) {}

void PlayerController::replace(std::shared_ptr<play::Session> session) {
    replace(std::make_unique<SessionGame>(std::move(session), 0));
}

void PlayerController::replace(std::unique_ptr<SteeredGame> steered) {
    steered_ = std::move(steered);
    pointer_steers_ = pointer_set_aside_ = false;
    pointer_.reset();
    note_jump();
}

void PlayerController::note_jump() {
    view_.forget_motion();
    events_.clear();
    steering_ = {};
    release_all();
}

void PlayerController::set_live(bool live) {
    live_ = live;
    if (!live) pointer_.reset();
}

void PlayerController::press(input::Button button, input::Action action) {
    if (view_.press(button, action, game()) || !input::steers(action) || !input::offered(action, game().rules()))
        return;
    steering_.set_handling(controls_.handling_in(view_.layout()));
    const Command command = view_.facing().command_for(action);
    if (!live_) return steering_.keep_held(button, command);
    // The keys may turn and drop a piece that the pointer steers. A move takes it from the pointer.
    if (step_of(command) && command != Command::Down) pointer_steers_ = false;
    if (!pointer_steers_) pointer_set_aside_ = true;
    steered_->count_key();
    steering_.press(button, command, game(), presentation_.tick_phase);
    view_.hold_facing(steering_.holding_a_move());
    run_steering();
    if (is_turn(command)) follow_pointer();
}

void PlayerController::release(input::Button button) {
    view_.release(button);
    steering_.release(button);
    view_.hold_facing(steering_.holding_a_move());
}

void PlayerController::release_all() {
    view_.release_all();
    steering_.release_all();
    view_.hold_facing(false);
}

void PlayerController::gesture(const Gesture& gesture) {
    const bool pressed = gesture.kind == Gesture::Kind::Tap || gesture.kind == Gesture::Kind::Click;
    if (pressed && view_.cut_at(gesture.at, game())) return;
    if (view_.gesture(gesture)) {
        pointer_.reset();
        if (!pointer_steers_) pointer_set_aside_ = true;
    } else if (gesture.kind == Gesture::Kind::Away || !live_ || !controls_.pointer_steers) {
        pointer_.reset();
    } else if (const std::optional<Command> boxed = pressed ? command_at(gesture.at) : std::nullopt) {
        steered_->count_key();
        play({*boxed});
    } else if (gesture.kind == Gesture::Kind::Tap) {
        tap(gesture.at);
    } else if (gesture.kind == Gesture::Kind::Click) {
        click(gesture);
    } else {
        pointer_ = gesture.at;
        follow_pointer();
    }
}

std::optional<Command> PlayerController::command_at(scene::vec2 pixel) const {
    if (view_.hud_layout().hold.contains(pixel)) return Command::Hold;
    return view_.hud_layout().freeze.contains(pixel) ? std::optional(Command::Freeze) : std::nullopt;
}

void PlayerController::click(const Gesture& gesture) {
    if (!view_.cell_at(gesture.at, game())) return;
    steered_->count_key();
    const bool was_steering = std::exchange(pointer_steers_, true);
    pointer_set_aside_ = false;
    pointer_ = gesture.at;
    if (gesture.button != input::MouseButton::Left) {
        play(input::turns_to_next_orientation(game(), gesture.button == input::MouseButton::Right ? 1 : -1));
    }
    follow_pointer();
    // The click that takes the piece over from the keys only brings it here.
    if (gesture.button == input::MouseButton::Left && was_steering && steering_.drop_allowed()) play({Command::Drop});
}

// A finger sends the piece to a cell, and never drops it.
void PlayerController::tap(scene::vec2 at) {
    const std::optional<Cell> cell = view_.cell_at(at, game());
    if (!cell) return;
    steered_->count_key();
    play(input::moves_toward(game(), cell->x, cell->z));
}

void PlayerController::follow_pointer() {
    if (!pointer_steers_ || !pointer_ || !steered_->takes_commands()) return;
    if (const auto cell = view_.cell_at(*pointer_, game())) play(input::moves_toward(game(), cell->x, cell->z));
}

void PlayerController::tick(const Events& events) {
    steering_.set_handling(controls_.handling_in(view_.layout()));
    steering_.tick();
    if (!live_) return;
    report(events);
    run_steering();

    if (view_.reframing()) follow_pointer();
    const bool waiting = pointer_ && !pointer_steers_ && !pointer_set_aside_;
    hover_ticks_ = waiting && view_.cell_at(*pointer_, game()) ? hover_ticks_ + 1 : 0;
    if (hover_ticks_ >= ticks_before_pointing) {
        pointer_steers_ = true;
        follow_pointer();
    }
}

void PlayerController::run_steering() {
    while (steered_->takes_commands()) {
        const std::optional<Command> command = steering_.next(game());
        if (!command) break;
        report(steered_->apply(*command));
    }
}

void PlayerController::play(const std::vector<Command>& commands) {
    for (const Command command : commands) report(steered_->apply(command));
}

void PlayerController::report(const Events& events) {
    for (const Event& event : events) steering_.notice(event);
    view_.notice(events, game());
    events_.insert(events_.end(), events.begin(), events.end());
    const auto appeared = [](const Event& event) { return std::holds_alternative<event::Appeared>(event); };
    if (std::any_of(events.begin(), events.end(), appeared)) follow_pointer();
}

}  // namespace roomfall::app
