#include "server/hub/seat.hpp"

#include <algorithm>

#include "core/referee.hpp"

namespace roomfall::server {
namespace {

// A room that runs tells of it four times a second.
constexpr Tick shortest_wait = 3 * ticks_per_second / 4;
constexpr Tick lease_step = ticks_per_second / 2;

}  // namespace

std::optional<std::string> Seat::play(const online::request::Moves& moves, Tick clock) {
    if (moves.first != game_.step_count()) return "its steps do not follow the last";
    if (moves.tick > lease_) return "it ran past its lease";
    if (moves.tick > clock + most_ahead || clock < -most_ahead) return "it ran ahead of the clock";
    const formats::Result<play::Steps> steps = formats::read_online_steps(moves.steps, moves.tick);
    if (!steps) return "of its steps, " + steps.error().message;

    excuse_wait(moves.tick, clock);
    for (const formats::Step& step : *steps) {
        if (auto foul = run_to(step.tick)) return foul;
        if (auto foul = play(step)) return foul;
    }
    if (auto foul = run_to(moves.tick)) return foul;
    if (moves.check != game_.check()) return "its room is not the one that its steps give";
    return std::nullopt;
}

// A stalled network looks like a wait too, but then the backlog arrives, and the excuse shrinks with the delay.
void Seat::excuse_wait(Tick tick, Tick clock) {
    if (tick <= game_.ticks()) return;
    const Tick silence = clock - std::exchange(moved_at_, clock);
    const Tick behind = std::max<Tick>(0, clock - tick);
    if (silence > shortest_wait) excused_ += silence;
    excused_ = std::min(excused_, behind);
    lagging_ = behind - excused_ > most_lag;
}

std::optional<online::Exit> Seat::overdue(Tick clock) const {
    if (clock - game_.ticks() > longest_absence) return online::Exit::Absent;
    return lagging_ ? std::optional(online::Exit::TooSlow) : std::nullopt;
}

std::optional<std::string> Seat::run_to(Tick until) {
    if (until < game_.ticks()) return "its time ran backward";
    while (game_.ticks() < until) {
        if (game_.ended()) return "it played on after its game had ended";
        if (!deadlines_.empty() && deadlines_.front() <= game_.ticks()) return "it withheld a threat";
        tick();
    }
    return std::nullopt;
}

std::optional<std::string> Seat::play(const formats::Step& step) {
    if (const auto* call = std::get_if<Call>(&step.action)) {
        if (*call != Call::Threat || deadlines_.empty()) return "it made a call that is the referee's";
        deadlines_.pop_front();
    }
    const int before = game_.step_count();
    game_.play(step);
    count_sent();
    if (game_.step_count() == before) return "it gave a command that could not be carried out";
    return std::nullopt;
}

void Seat::play_tick(std::span<const Command> commands) {
    for (; !deadlines_.empty(); deadlines_.pop_front()) game_.obey(Call::Threat);
    for (const Command command : commands) game_.apply(command);
    tick();
    attacks_.clear();
}

void Seat::tick() {
    game_.tick();
    count_sent();
    aim(overtime_layers(game_.ticks()));
}

// A layer that is sent while another is on its way here has crossed it, and neither lands.
void Seat::count_sent() {
    for (; sent_ < game_.sent(); ++sent_) {
        if (deadlines_.empty()) {
            ++outgoing_;
        } else {
            deadlines_.pop_front();
        }
    }
}

void Seat::aim(int layers) {
    if (layers == 0) return;
    deadlines_.insert(deadlines_.end(), layers, lease_);
    aimed_ += layers;
    attacks_.push_back({layers, aimed_, sent_});
}

std::optional<online::reply::Lease> Seat::renew_lease() {
    if (game_.ticks() + lease_length < lease_ + lease_step) return std::nullopt;
    lease_ = game_.ticks() + lease_length;
    return lease();
}

online::reply::Attack Seat::untaken() const { return {static_cast<int>(deadlines_.size()), aimed_, sent_}; }

}  // namespace roomfall::server
