#include "online/own_room.hpp"

#include "core/referee.hpp"
#include "online/relayed_room.hpp"
#include "online/round_record.hpp"

namespace roomfall::online {
namespace {

constexpr Seconds one_tick = seconds_in(1);
// A shorter hitch is caught up. After a longer one the room has waited, and the player gets a moment to find the piece.
constexpr Seconds longest_hitch{1};
constexpr Seconds moment_to_get_ready{1};
// With no steps, the tick is still told this often, so that others see the piece fall.
constexpr Tick heartbeat = 15;
constexpr int most_layers_at_once = 100'000;

}  // namespace

OwnRoom::OwnRoom(const Game& start, Seconds now, Seconds countdown)
    : start_(start), game_(start), now_(now), runs_from_(now + countdown), last_tick_(runs_from_) {}

void OwnRoom::hear(const reply::Moved& moved) {
    const formats::Result<play::Steps> theirs = formats::read_online_steps(moved.steps, longest_round);
    if (!theirs || moved.tick > longest_round || out_) return;
    const play::Steps& ours = game_.steps();
    if (moved.tick > game_.ticks() || theirs->size() > ours.size() ||
        !std::equal(theirs->begin(), theirs->end(), ours.begin())) {
        game_ = StreamedGame(start_);
        game_.play_to(*theirs, moved.tick);
        layers_heard_of_ = layers_spent_ = 0;
        last_tick_ = runs_from_ = std::max(runs_from_, now_ + moment_to_get_ready);
    }
    told_steps_ = std::min(static_cast<int>(theirs->size()), game_.step_count());
    told_tick_ = moved.tick;
}

// Layers that this room had sent, and that the server did not know of when it sent the attack, have crossed it on the
// way. They cancel it one for one, here and on the server alike.
void OwnRoom::hear(const reply::Attack& attack) {
    const int layers = std::clamp(std::min(attack.layers, attack.total - layers_heard_of_), 0, most_layers_at_once);
    layers_heard_of_ = attack.total;
    layers_spent_ = std::max(layers_spent_, attack.seen);
    const int crossed = std::clamp(game_.sent() - layers_spent_, 0, layers);
    layers_spent_ += crossed;
    // At the round's last tick the server puts the room out, and so would never hear of them.
    if (crossed == layers || game_.ended() || game_.ticks() >= longest_round) return;
    for (int layer = crossed; layer < layers; ++layer) game_.obey(Call::Threat);
    keep_events(events_, {event::Threatened{layers - crossed}});
}

void OwnRoom::hear(reply::Lease lease) {
    lease_ = std::min(lease.until, longest_round);
    in_touch_ = true;
}

void OwnRoom::end(Exit exit) {
    out_ = true;
    keep_events(events_, game_.obey(last_call(exit)));
}

void OwnRoom::run_to(Seconds now) {
    now_ = now;
    if (!running()) {
        held_ = held_ || (waiting() && now >= last_tick_ + one_tick);
        return;
    }
    if (std::exchange(held_, false) || now - last_tick_ > longest_hitch) go_on_after_a_wait(now);
    for (; running() && last_tick_ + one_tick <= now; last_tick_ += one_tick) keep_events(events_, game_.tick());
}

void OwnRoom::go_on_after_a_wait(Seconds now) {
    last_tick_ = runs_from_ = now - last_tick_ > longest_hitch ? now + moment_to_get_ready : now;
}

Events OwnRoom::apply(Command command) { return running() ? game_.apply(command) : Events{}; }

std::optional<request::Moves> OwnRoom::take_moves() {
    const Tick untold_ticks = game_.ticks() - told_tick_;
    const bool untold_steps = game_.step_count() > told_steps_;
    const bool due = running() ? untold_ticks >= (untold_steps ? 1 : heartbeat) : untold_steps || untold_ticks > 0;
    if (!due || !in_touch_ || out_) return std::nullopt;
    const int first = std::exchange(told_steps_, game_.step_count());
    told_tick_ = game_.ticks();
    return request::Moves{.first = first,
                          .steps = write_online_steps(std::span(game_.steps()).subspan(first)),
                          .tick = told_tick_,
                          .check = game_.check()};
}

double OwnRoom::tick_fraction() const { return running() ? std::clamp((now_ - last_tick_) / one_tick, 0.0, 1.0) : 0; }

}  // namespace roomfall::online
