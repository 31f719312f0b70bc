#pragma once

#include "play/round/recorded_game.hpp"

namespace roomfall::online {

// One seat's game, which its player, the server and every other client each play from the same steps.
class StreamedGame {
public:
    // No hand comes near this, even with repeats that cross the room in one tick.
    static constexpr int commands_a_tick = 2;
    static constexpr int commands_at_once = 300;

    explicit StreamedGame(Game start) : game_(std::move(start)) {}

    // Past that rate, a command does nothing. One that does nothing is no step.
    Events apply(Command command);
    Events obey(Call call) { return game_.obey(call); }
    Events tick();
    // A command or a call.
    Events play(const formats::Step& step);
    // Plays those of `steps` that it has not, and ticks on to `until`, unless it ends first.
    void play_to(std::span<const formats::Step> steps, Tick until);

    const Game& game() const { return game_.game(); }
    const play::RecordedGame& recorded() const { return game_; }
    const play::Steps& steps() const { return game_.steps(); }
    int step_count() const { return static_cast<int>(steps().size()); }
    Tick ticks() const { return game().ticks(); }
    bool ended() const { return game().ended(); }
    // The holed layers that its waves have sent.
    int sent() const { return sent_; }
    // A digest of the position, by which two copies are compared.
    std::int64_t check() const;

private:
    Events counting_sent(Events events);

    play::RecordedGame game_;
    int commands_left_ = commands_at_once;
    int sent_ = 0;
};

}  // namespace roomfall::online
