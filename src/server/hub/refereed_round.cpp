#include "server/hub/refereed_round.hpp"

#include <algorithm>

#include "core/referee.hpp"

namespace roomfall::server {
namespace {

using online::Exit;
using online::Standing;
namespace reply = online::reply;

constexpr Tick bot_relay_interval = 6;
// Nobody wants to wait for minutes while the last bots settle it.
constexpr int pace_of_bots_alone = 4;

}  // namespace

RefereedRound::RefereedRound(formats::RulesFile rules, reply::RoundBegins begins, online::Seconds now)
    : rules_(std::move(rules)), begins_(std::move(begins)), begins_at_(now + countdown) {
    const Game start(online::setup_of_round(rules_, begins_.seed));
    places_.reserve(entrants().size());
    for (const online::Entrant& entrant : entrants())
        places_.push_back({Seat(start), entrant.bot > 0 ? std::make_unique<bot::Player>(entrant.bot) : nullptr});
}

std::optional<int> RefereedRound::seat_of(online::MemberId member) const {
    for (int seat = 0; seat < seats(); ++seat) {
        if (entrants()[seat].member == member) return seat;
    }
    return std::nullopt;
}

std::optional<std::string> RefereedRound::play(int seat, const online::request::Moves& moves, online::Seconds now) {
    if (!is_in(seat)) return std::nullopt;
    Seat& own = places_[seat].seat;
    std::optional<std::string> foul = own.play(moves, clock(now));
    if (foul) {
        put_out(seat, Exit::Foul);
    } else {
        relay(seat);
        pass_on(seat);
        if (const auto lease = own.renew_lease()) dispatches_.push_back({Dispatch::To::Seat, seat, *lease});
    }
    decide();
    return foul;
}

void RefereedRound::forfeit(int seat) {
    if (is_in(seat)) put_out(seat, Exit::Left);
    decide();
}

void RefereedRound::update(online::Seconds now) {
    run_bots(clock(now));
    for (int seat = 0; seat < seats(); ++seat) {
        if (!is_in(seat) || places_[seat].bot) continue;
        if (const std::optional<Exit> exit = places_[seat].seat.overdue(clock(now))) put_out(seat, *exit);
    }
    decide();
}

void RefereedRound::run_bots(Tick now) {
    const auto person_in = [](const Place& place) { return !place.bot && !place.standing; };
    const int pace = std::any_of(places_.begin(), places_.end(), person_in) ? 1 : pace_of_bots_alone;
    for (Tick left = (now - bots_clock_) * pace; left > 0 && !decided_; --left) {
        for (int seat = 0; seat < seats(); ++seat) {
            Place& place = places_[seat];
            if (!place.bot || place.standing) continue;
            place.seat.play_tick(place.bot->commands(place.seat.game().game()));
            if (place.seat.game().ticks() >= place.relayed_tick + bot_relay_interval) relay(seat);
            pass_on(seat);
        }
        decide();
    }
    bots_clock_ = std::max(bots_clock_, now);
}

// After a seat has played: its attacks, those that overtime has brought it, and perhaps its end.
void RefereedRound::pass_on(int seat) {
    const auto announce_attacks = [this](int on) {
        for (const reply::Attack& attack : places_[on].seat.take_attacks()) {
            if (!places_[on].bot) dispatches_.push_back({Dispatch::To::Seat, on, attack});
        }
    };
    announce_attacks(seat);
    if (const int layers = places_[seat].seat.take_sent(); layers > 0) {
        if (const auto target = online::next_seat_in(seat, seats(), [this](int other) { return is_in(other); })) {
            places_[*target].seat.aim(layers);
            announce_attacks(*target);
        }
    }
    const online::StreamedGame& game = places_[seat].seat.game();
    if (game.ended() || game.ticks() >= longest_round) put_out(seat, Exit::Lost);
}

void RefereedRound::relay(int seat) {
    Place& place = places_[seat];
    const online::StreamedGame& game = place.seat.game();
    if (place.relayed_steps == game.step_count() && place.relayed_tick == game.ticks()) return;
    const int first = std::exchange(place.relayed_steps, game.step_count());
    place.relayed_tick = game.ticks();
    dispatches_.push_back(
        {Dispatch::To::AllButSeat, seat,
         reply::Moved{seat, first, write_online_steps(std::span(game.steps()).subspan(first)), game.ticks()}});
}

void RefereedRound::put_out(int seat, Exit exit) {
    relay(seat);
    const online::StreamedGame& game = places_[seat].seat.game();
    const Standing standing{exit, game.ticks(), game.step_count()};
    places_[seat].standing = standing;
    dispatches_.push_back({Dispatch::To::All, seat, reply::Out{seat, standing}});
}

// The winner is whoever was still playing after the tick on which the last of the others went out, even if the server
// has heard of a later loss of theirs first. What they did after that tick does not count.
void RefereedRound::decide() {
    const auto in = [](const Place& place) { return !place.standing; };
    const auto still_in = std::count_if(places_.begin(), places_.end(), in);
    if (decided_ || still_in > 1) return;

    const auto reached = [](const Place& place) { return place.seat.game().ticks(); };
    const auto outlasting = [&](const Place& place) {
        return std::count_if(places_.begin(), places_.end(),
                             [&](const Place& other) { return reached(other) > reached(place); });
    };
    Place& furthest =
        *std::max_element(places_.begin(), places_.end(), [&](auto& a, auto& b) { return reached(a) < reached(b); });
    Tick second = 0;
    for (const Place& place : places_) second = &place == &furthest ? second : std::max(second, reached(place));
    const bool has_winner = reached(furthest) > second;
    if (still_in == 1 && !(has_winner && in(furthest))) return;

    decided_ = true;
    if (has_winner) {
        relay(static_cast<int>(&furthest - places_.data()));
        const play::Steps& steps = furthest.seat.game().steps();
        const auto counts = [&](const formats::Step& step) { return step.tick <= second; };
        furthest.standing = {Exit::Won, second, static_cast<int>(std::count_if(steps.begin(), steps.end(), counts))};
    }
    for (Place& place : places_) place.standing.value().place = 1 + static_cast<int>(outlasting(place));
}

std::vector<online::Reply> RefereedRound::story(std::optional<int> seat, online::Seconds now) const {
    reply::RoundBegins begins = begins_;
    begins.seat = seat;
    begins.countdown = std::max<Tick>(0, -clock(now));
    std::vector<online::Reply> story{std::move(begins)};
    for (int each = 0; each < seats(); ++each) {
        const Place& place = places_[each];
        const auto steps = std::span(place.seat.game().steps()).first(place.relayed_steps);
        if (place.relayed_tick > 0 || !steps.empty() || seat == each)
            story.emplace_back(reply::Moved{each, 0, write_online_steps(steps), place.relayed_tick});
        if (place.standing) story.emplace_back(reply::Out{each, *place.standing});
    }
    if (seat && is_in(*seat)) {
        story.emplace_back(places_[*seat].seat.untaken());
        story.emplace_back(places_[*seat].seat.lease());
    }
    return story;
}

online::EndedRound RefereedRound::ended(formats::Date date) const {
    online::EndedRound round{rules_, begins_.seed, date, entrants()};
    for (const Place& place : places_) {
        round.standings.push_back(place.standing.value());
        round.steps.push_back(place.seat.game().steps());
    }
    return round;
}

}  // namespace roomfall::server
