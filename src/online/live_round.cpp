#include "online/live_round.hpp"

#include "core/referee.hpp"
#include "online/round_record.hpp"

namespace roomfall::online {
namespace {

constexpr Tick longest_countdown = 10 * ticks_per_second;

}  // namespace

LiveRound::LiveRound(formats::RulesFile rules, const reply::RoundBegins& begins, Seconds now)
    : rules_(std::move(rules)),
      begins_(begins),
      standings_(begins.entrants.size()),
      now_(now),
      begins_at_(now + seconds_in(std::min(begins.countdown, longest_countdown))),
      others_ticked_(now) {
    const Game start(setup_of_round(rules_, begins.seed));
    others_.assign(begins.entrants.size(), RelayedRoom(start));
    if (begins.seat) own_.emplace(start, now, begins_at_ - now);
}

const Game& LiveRound::game(int seat) const {
    return own_ && is_own(seat) ? own_->game().game() : others_[seat].game();
}

Events LiveRound::take_events(int seat) {
    return own_ && is_own(seat) ? own_->take_events() : others_[seat].take_events();
}

Seconds LiveRound::countdown() const {
    if (result_) return {};
    return own_ && !own_->game().ended() ? own_->countdown() : std::max(Seconds{}, begins_at_ - now_);
}

std::optional<int> LiveRound::target_of(int seat) const {
    return next_seat_in(seat, seats(), [this](int other) { return !standings_[other]; });
}

formats::Record LiveRound::record(std::optional<int> first_seat) const {
    const reply::RoundEnds& ends = result_.value();
    EndedRound round{rules_, begins_.seed, ends.date, entrants(), ends.standings};
    for (int seat = 0; seat < seats(); ++seat)
        round.steps.push_back(own_ && is_own(seat) ? own_->game().steps() : others_[seat].steps());
    return round.record(first_seat.value_or(round.best_seat()));
}

void LiveRound::hear(const reply::Moved& moved) {
    if (own_ && is_own(moved.seat)) {
        own_->hear(moved);
    } else if (moved.seat < seats()) {
        others_[moved.seat].hear(moved);
    }
}

void LiveRound::hear(const reply::Attack& attack) {
    if (own_) own_->hear(attack);
}

void LiveRound::hear(reply::Lease lease) {
    if (own_) own_->hear(lease);
}

void LiveRound::hear(const reply::Out& out) {
    if (out.seat >= seats() || out.standing.tick > longest_round) return;
    standings_[out.seat] = out.standing;
    if (own_ && is_own(out.seat)) {
        own_->end(out.standing.exit);
    } else {
        others_[out.seat].end(out.standing);
    }
}

void LiveRound::hear(const reply::RoundEnds& ends) {
    const auto sound = [this](const Standing& standing) {
        return standing.tick <= longest_round && standing.place >= 1 && standing.place <= seats();
    };
    if (std::ssize(ends.standings) != seats() || !std::all_of(ends.standings.begin(), ends.standings.end(), sound))
        return;
    for (int seat = 0; seat < seats(); ++seat) hear(reply::Out{seat, ends.standings[seat]});
    result_ = ends;
}

void LiveRound::lose_touch() {
    if (own_) own_->lose_touch();
}

void LiveRound::run_to(Seconds now) {
    now_ = now;
    if (own_) own_->run_to(now);
    // After a long hitch they have a backlog, and catch up by that.
    others_ticked_ = std::max(others_ticked_, now - Seconds(1));
    for (; others_ticked_ + seconds_in(1) <= now; others_ticked_ += seconds_in(1)) {
        for (RelayedRoom& room : others_) room.tick();
    }
}

std::optional<request::Moves> LiveRound::take_moves() {
    std::optional<request::Moves> moves = own_ ? own_->take_moves() : std::nullopt;
    if (moves) moves->round = id();
    return moves;
}

}  // namespace roomfall::online
