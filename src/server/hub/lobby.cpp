// Who is in a lobby, and what they ask of it. lobby_match.cpp has its matches.
#include "server/hub/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bot/level.hpp"
#include "online/lobby_rules.hpp"

namespace roomfall::server {

using online::Refusal;
using online::reply::Refused;
namespace request = online::request;

Lobby::Lobby(Context& context, std::string code, formats::RulesFile rules, int seats, Kind kind)
    : context_(context), code_(std::move(code)), rules_(std::move(rules)), kind_(kind), roster_(seats) {}

Verdict Lobby::turns_away(PlayerId player) const {
    if (unwelcome_.contains(player)) return Refused{Refusal::Removed, "the lobby's maker has removed you from it"};
    if (roster_.full())
        return Refused{Refusal::LobbyFull, fmt::format("a lobby holds {} at most", online::max_members)};
    return std::nullopt;
}

void Lobby::admit(const Visitor& visitor, bool watching) {
    const Attendee& newcomer = roster_.add(visitor, watching || kind_ == Kind::Rated);
    newcomer.tell(online::reply::LobbyRules{rules_});
    tell_state();
    if (in_a_match()) tell_story(newcomer);
}

void Lobby::begin_rated_match(const Visitor& one, const Visitor& other) {
    for (const Visitor* visitor : {&one, &other}) roster_.add(*visitor, false).rating = shown(visitor->player.rating);
    roster_.tell_all(online::reply::LobbyRules{rules_});
    begin_match();
}

void Lobby::come_back(const Visitor& visitor) {
    Attendee& attendee = *roster_.find_player(visitor.player.id);
    attendee.peer = visitor.peer;
    attendee.name = visitor.player.name;
    attendee.present = true;
    attendee.tell(online::reply::LobbyRules{rules_});
    tell_state();
    if (round_) tell_story(attendee);
}

void Lobby::step_away(PlayerId player) {
    Attendee& attendee = *roster_.find_player(player);
    attendee.peer = nullptr;
    attendee.present = attendee.ready = false;
    attendee.absent_since = context_.now();
    tell_state();
}

void Lobby::leave(PlayerId player) {
    const online::MemberId member = roster_.find_player(player)->id;
    roster_.remove(member);
    rate(player);
    if (const std::optional<int> seat = round_ ? round_->seat_of(member) : std::nullopt) {
        round_->forfeit(*seat);
        follow_round();
    }
    tell_state();
    begin_if_all_are_ready();
}

void Lobby::put_out(PlayerId player) {
    roster_.find_player(player)->tell(online::reply::Left{});
    leave(player);
    removed_.push_back(player);
}

void Lobby::rename(PlayerId player, const std::string& name) {
    roster_.find_player(player)->name = name;
    tell_state();
}

void Lobby::forget(PlayerId player) {
    for (std::size_t seat = 0; round_ && seat < people_.size(); ++seat) {
        if (people_[seat] != player) continue;
        people_[seat] = 0;
        round_->forget_name(static_cast<int>(seat));
    }
}

Verdict Lobby::handle(PlayerId player, const online::Request& request) {
    Attendee& from = *roster_.find_player(player);
    return std::visit(
        [&](const auto& kind) -> Verdict {
            if constexpr (requires { this->handle(from, kind); }) return handle(from, kind);
            return Refused{Refusal::BadMessage, fmt::format("\"{}\" is not for a lobby", kind.type)};
        },
        request);
}

Verdict Lobby::handle(Attendee& from, request::Ready ready) {
    if (in_a_match() || from.watching || from.ready == ready.ready) return std::nullopt;
    from.ready = ready.ready;
    tell_state();
    begin_if_all_are_ready();
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, request::Watch watch) {
    if (from.watching == watch.watching) return std::nullopt;
    if (kind_ == Kind::Rated) return Refused{Refusal::NotAllowed, "the seats of a quick match do not change"};
    if (!watch.watching && !roster_.has_free_seat()) return Refused{Refusal::LobbyFull, "every seat is taken"};
    from.watching = watch.watching;
    from.ready = false;
    tell_state();
    begin_if_all_are_ready();
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, request::Greet greet) {
    constexpr Seconds between_greetings{1.5};
    if (context_.now() < from.greeted_at + between_greetings) return std::nullopt;
    from.greeted_at = context_.now();
    roster_.tell_all(online::reply::Greeted{from.id, greet.greeting});
    return std::nullopt;
}

Verdict Lobby::unless_maker_between_matches(const Attendee& from) const {
    if (kind_ == Kind::Rated || from.id != roster_.senior())
        return Refused{Refusal::NotAllowed, "only the lobby's maker can do that"};
    if (in_a_match()) return Refused{Refusal::NotAllowed, "that must wait for the end of the match"};
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, const request::SetRules& chosen) {
    if (Verdict refused = unless_maker_between_matches(from)) return refused;
    Result<formats::RulesFile> rules = online::lobby_rules(chosen.rules);
    if (!rules) return Refused{Refusal::CostlyRules, rules.error().message};
    rules_ = std::move(*rules);
    round_.reset();
    roster_.tell_all(online::reply::LobbyRules{rules_});
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, request::AddBot wanted) {
    if (Verdict refused = unless_maker_between_matches(from)) return refused;
    if (!bot::levels.contains(wanted.level)) return Refused{Refusal::NotFound, "the bot has no such level"};
    if (!roster_.has_free_seat() || roster_.full()) return Refused{Refusal::LobbyFull, "every seat is taken"};
    roster_.add_bot(wanted.level);
    from.ready = false;  // They may want to add another.
    tell_state();
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, request::Remove remove) {
    const Attendee* other = roster_.find(remove.member);
    if (other == nullptr || other == &from) return std::nullopt;
    const bool onlooker = other->bot == 0 && round_ && !round_->seat_of(other->id);
    const bool by_the_maker = kind_ == Kind::Friendly && from.id == roster_.senior();
    if (Verdict refused = unless_maker_between_matches(from); refused && !(by_the_maker && onlooker)) return refused;
    if (other->bot > 0) {
        roster_.remove(other->id);
        tell_state();
    } else {
        unwelcome_.insert(other->player);
        other->tell(turns_away(other->player).value());
        put_out(other->player);
    }
    return std::nullopt;
}

Verdict Lobby::handle(Attendee& from, request::Start /*start*/) {
    if (Verdict refused = unless_maker_between_matches(from)) return refused;
    if (Verdict refused = hinders_a_match()) return refused;
    begin_match();
    return std::nullopt;
}

void Lobby::update() {
    const Seconds now = context_.now();
    const auto gone = std::find_if(roster_.begin(), roster_.end(), [&](const Attendee& each) {
        return !each.present && now - each.absent_since > place_kept_for;
    });
    if (gone != roster_.end()) put_out(gone->player);

    if (phase_ == online::LobbyPhase::Playing) {
        round_->update(now);
        follow_round();
    } else if (phase_ == online::LobbyPhase::BetweenRounds && now >= next_round_at_) {
        begin_round();
    }
}

void Lobby::tell_state() const {
    online::reply::Lobby state{.code = code_,
                               .maker = kind_ == Kind::Rated ? 0 : roster_.senior(),
                               .rated = kind_ == Kind::Rated,
                               .seats = roster_.seats(),
                               .phase = phase_,
                               .rounds = rounds_,
                               .winner = in_a_match() ? std::nullopt : winner_,
                               .members = {roster_.begin(), roster_.end()}};
    for (const Attendee& each : roster_) {
        state.you = each.id;
        if (each.peer) each.tell(state);
    }
}

void Lobby::tell_story(const Attendee& attendee) const {
    if (!attendee.peer) return;
    for (const online::Reply& reply : round_->story(round_->seat_of(attendee.id), context_.now())) attendee.tell(reply);
    if (round_ends_) attendee.tell(*round_ends_);
}

}  // namespace roomfall::server
