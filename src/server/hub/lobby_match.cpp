// A lobby's matches: when one begins, its rounds, their records, and the ratings.
#include <fmt/format.h>

#include <algorithm>

#include "play/round/versus_match.hpp"
#include "server/hub/lobby.hpp"

namespace roomfall::server {
namespace {

// Eight players need nine at most, unless rounds are drawn.
constexpr int most_rounds_in_a_match = 12;

}  // namespace

// In a match, someone who has only just been cut off keeps a seat, which waits for them.
bool Lobby::can_be_seated(const Attendee& attendee) const {
    if (attendee.watching) return false;
    return attendee.present ||
           (in_a_match() && context_.now() - attendee.absent_since < online::seconds_in(Seat::longest_absence));
}

int Lobby::bots() const {
    return static_cast<int>(
        std::count_if(roster_.begin(), roster_.end(), [](const Attendee& each) { return each.bot > 0; }));
}

Verdict Lobby::hinders_a_match() const {
    using online::Refusal;
    using online::reply::Refused;
    if (context_.closing) return Refused{Refusal::Closing, "the server is about to stop"};
    if (context_.bots_in_play + bots() > context_.limits.bots)
        return Refused{Refusal::ServerFull, fmt::format("the server runs {} bots at most", context_.limits.bots)};
    if (std::count_if(roster_.begin(), roster_.end(), [this](const Attendee& each) { return can_be_seated(each); }) < 2)
        return Refused{Refusal::NotAllowed, "a match takes two players"};
    return std::nullopt;
}

void Lobby::begin_if_all_are_ready() {
    const auto person_ready = [](const Attendee& each) { return each.bot == 0 && each.ready; };
    const auto holds_up = [this](const Attendee& each) { return can_be_seated(each) && !each.ready; };
    if (in_a_match() || std::none_of(roster_.begin(), roster_.end(), person_ready) ||
        std::any_of(roster_.begin(), roster_.end(), holds_up))
        return;
    const Verdict refused = hinders_a_match();
    if (!refused) return begin_match();
    if (refused->why != online::Refusal::NotAllowed) roster_.tell_all(*refused);
}

void Lobby::begin_match() {
    std::vector<PlayerId> players;
    for (Attendee& each : roster_) {
        each.wins = 0;
        each.ready = each.bot > 0;
        if (!each.watching) players.push_back(each.player);
    }
    if (kind_ == Kind::Rated) unrated_pair_ = {players.front(), players.back()};
    rounds_ = 0;
    winner_.reset();
    context_.bots_in_play += bots();
    ++context_.totals.matches;
    begin_round();
}

void Lobby::begin_round() {
    online::reply::RoundBegins begins{.round = context_.totals.rounds + 1, .seed = context_.random()};
    std::vector<PlayerId> people;
    for (const Attendee& each : roster_) {
        if (!can_be_seated(each)) continue;
        begins.entrants.push_back({each.id, each.name, each.bot});
        people.push_back(each.player);
    }
    if (people.size() < 2) return end_match(people.empty() ? std::nullopt : std::optional(begins.entrants[0].member));

    ++context_.totals.rounds;
    people_ = std::move(people);
    round_ = std::make_unique<RefereedRound>(rules_, std::move(begins), context_.now());
    round_ends_.reset();
    phase_ = online::LobbyPhase::Playing;
    tell_state();
    for (const Attendee& each : roster_) tell_story(each);
}

Verdict Lobby::handle(Attendee& from, const online::request::Moves& moves) {
    // Those of a round that has ended were on their way.
    const std::optional<int> seat = round_ && round_->id() == moves.round ? round_->seat_of(from.id) : std::nullopt;
    if (!seat) return std::nullopt;
    const std::optional<std::string> foul = round_->play(*seat, moves, context_.now());
    const auto is_step = [](char letter) { return letter < '0' || letter > '9'; };
    context_.totals.steps += std::count_if(moves.steps.begin(), moves.steps.end(), is_step);
    if (foul) {
        ++context_.totals.fouls;
        context_.log(fmt::format("lobby {}: player {} is out for a foul: {}", code_, from.player, *foul));
    }
    follow_round();
    return std::nullopt;
}

void Lobby::follow_round() {
    for (const Dispatch& dispatch : round_->take_dispatches()) {
        const auto message = packed(dispatch.message);
        for (const Attendee& each : roster_) {
            if (each.peer && dispatch.reaches(round_->seat_of(each.id))) each.peer->send(message);
        }
    }
    if (round_->decided() && !storing_ && !round_ends_) store_round();
}

void Lobby::store_round() {
    online::EndedRound round = round_->ended(context_.date());
    const int best = round.best_seat();
    std::vector<PlayerId> people = people_;
    std::rotate(people.begin(), people.begin() + best, people.end());

    // At once, so that to leave just after the deciding round changes nothing.
    ++rounds_;
    Attendee* const winner =
        round.standings[best].exit == online::Exit::Won ? roster_.find(round.entrants[best].member) : nullptr;
    if (winner != nullptr && ++winner->wins == play::VersusMatch::wins_needed) {
        winner_ = winner->id;
        rate(people.back());
    }

    storing_ = true;
    ++context_.results_unstored;
    context_.worker.post([&context = context_, lobby = weak_from_this(), round = std::move(round), best,
                          people = std::move(people)](Database& database) -> Worker::Then {
        Result<std::string> id = database.store_round(round.record(best), people);
        online::reply::RoundEnds ends{round.standings, round.date, id.value_or("")};
        return [&context, lobby, id = std::move(id), ends = std::move(ends)] {
            --context.results_unstored;
            if (!id) context.report_storage_error(id.error());
            if (const auto still_there = lobby.lock()) still_there->end_round(ends);
        };
    });
}

void Lobby::end_round(const online::reply::RoundEnds& ends) {
    storing_ = false;
    round_ends_ = ends;
    roster_.tell_all(ends);
    if (winner_ || rounds_ == most_rounds_in_a_match) return end_match(winner_);
    if (std::count_if(roster_.begin(), roster_.end(), [this](const Attendee& each) { return can_be_seated(each); }) < 2)
        return begin_round();  // Which ends the match.
    phase_ = online::LobbyPhase::BetweenRounds;
    next_round_at_ = context_.now() + pause_between_rounds;
    tell_state();
}

void Lobby::end_match(std::optional<online::MemberId> winner) {
    if (const Attendee* won = winner ? roster_.find(*winner) : nullptr; won != nullptr && unrated_pair_)
        rate(unrated_pair_->front() == won->player ? unrated_pair_->back() : unrated_pair_->front());
    unrated_pair_.reset();
    winner_ = winner;
    phase_ = online::LobbyPhase::Waiting;
    context_.log(fmt::format("lobby {}: a match has ended after {} rounds", code_, rounds_));
    tell_state();
}

void Lobby::rate(PlayerId loser) {
    if (!unrated_pair_ || (unrated_pair_->front() != loser && unrated_pair_->back() != loser)) return;
    std::array pair = *unrated_pair_;
    unrated_pair_.reset();
    if (pair.front() == loser) std::swap(pair.front(), pair.back());

    ++context_.results_unstored;
    context_.worker.post([&context = context_, lobby = weak_from_this(), pair,
                          date = context_.date()](Database& database) -> Worker::Then {
        return [&context, lobby, pair, ratings = database.rate(pair.front(), pair.back(), date)] {
            --context.results_unstored;
            if (!ratings) return context.report_storage_error(ratings.error());
            const auto self = lobby.lock();
            for (std::size_t i = 0; i < pair.size(); ++i) {
                if (Attendee* attendee = self ? self->roster_.find_player(pair[i]) : nullptr)
                    attendee->rating = shown((*ratings)[i]);
                context.rated(pair[i], (*ratings)[i]);
            }
            if (self) self->tell_state();
        };
    });
}

}  // namespace roomfall::server
