#include "input/steering.hpp"

#include <algorithm>
#include <cmath>

namespace roomfall::input {
namespace {

constexpr int drop_guard_ticks = 12;
constexpr int soft_drop_guard_ticks = 12;
constexpr std::size_t most_buffered = 4;
constexpr int all_the_way = column_layers;  // Steps.
constexpr float half_a_tick = 0.5F;

bool along_one_axis(Command a, Command b) { return dot(step_of(a).value(), step_of(b).value()) != 0; }

}  // namespace

void Steering::press(Button button, Command command, const Game& game, float phase) {
    if (step_of(command)) keep_held(button, command, phase);
    if (is_turn(command)) cut_repeats(phase);
    if (command == Command::Down) soft_drop_guard_ = 0;
    if (game.piece() == nullptr) {
        // A turn, a hold or a Freeze waits for the next piece. A drop never does.
        const bool waits = is_turn(command) || command == Command::Hold || command == Command::Freeze;
        if (waits && !game.ended() && pressed_.size() < most_buffered) pressed_.push_back(command);
        return;
    }
    if (command == Command::Drop && !drop_allowed()) return;
    if (command == Command::Down && !game.allows(command)) return;
    pressed_.push_back(command);
    if (command == Command::Down && handling_.soft_drop_period == 0) held_.back().due = all_the_way;
}

void Steering::keep_held(Button button, Command command, float phase) {
    release(button);
    const float first_wait = command == Command::Down ? handling_.soft_drop_period : handling_.repeat_delay;
    if (step_of(command)) held_.push_back({button, command, phase + first_wait});
}

void Steering::release(Button button) {
    std::erase_if(held_, [&](const Held& held) { return held.button == button; });
}

void Steering::release_all() {
    held_.clear();
    pressed_.clear();
}

bool Steering::holding_a_move() const {
    return std::any_of(held_.begin(), held_.end(), [](const Held& held) { return held.command != Command::Down; });
}

void Steering::tick() {
    drop_guard_ = std::max(0, drop_guard_ - 1);
    soft_drop_guard_ = std::max(0, soft_drop_guard_ - 1);
    for (Held& held : held_) {
        const float period = period_of(held);
        const float late = half_a_tick - --held.wait;
        if (late <= 0) {
            held.due = 0;
        } else if (period * all_the_way <= 1) {
            held.due = all_the_way;
            held.wait = 0;
        } else {
            held.due = static_cast<int>(std::ceil(late / period));
            held.wait += static_cast<float>(held.due) * period;
        }
    }
}

void Steering::notice(const Event& event) {
    if (const auto* locked = std::get_if<event::Locked>(&event)) {
        between_pieces_ = true;
        locked_by_itself_ = !locked->dropped;
    } else if (std::holds_alternative<event::Appeared>(event) && between_pieces_) {
        between_pieces_ = false;
        soft_drop_guard_ = soft_drop_guard_ticks;
        if (locked_by_itself_) drop_guard_ = drop_guard_ticks;
    }
}

std::optional<Command> Steering::next(const Game& game) {
    if (game.piece() == nullptr) return std::nullopt;
    if (!pressed_.empty()) {
        const Command command = pressed_.front();
        pressed_.pop_front();
        return command;
    }
    // Falling comes before sliding, whichever key was first, so that a piece never skims over a gap that it fits.
    for (const bool falling : {true, false}) {
        for (Held& held : held_) {
            if ((held.command == Command::Down) != falling || (falling && soft_drop_guard_ > 0)) continue;
            if (held.due == 0 || overridden(held) || !game.allows(held.command)) continue;
            --held.due;
            return held.command;
        }
    }
    return std::nullopt;
}

void Steering::cut_repeats(float phase) {
    for (Held& held : held_) {
        if (held.command == Command::Down || handling_.repeat_cut == 0) continue;
        held.wait = std::max(held.wait, phase + handling_.repeat_cut);
        held.due = 0;
    }
}

float Steering::period_of(const Held& held) const {
    return held.command == Command::Down ? handling_.soft_drop_period : handling_.repeat_period;
}

// Of two buttons held along one axis, the later wins.
bool Steering::overridden(const Held& held) const {
    return std::any_of(&held + 1, held_.data() + held_.size(),
                       [&](const Held& later) { return along_one_axis(held.command, later.command); });
}

}  // namespace roomfall::input
