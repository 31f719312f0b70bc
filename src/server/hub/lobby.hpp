#pragma once

#include <set>

#include "server/hub/refereed_round.hpp"
#include "server/hub/roster.hpp"

namespace roomfall::server {

// A lobby and its matches. A match is rounds, until someone has won two or fewer than two are left to play. Each round
// seats whoever is there when it begins. Its end is told only once its record has been stored.
class Lobby : public std::enable_shared_from_this<Lobby> {
public:
    static constexpr Seconds pause_between_rounds{4};
    // A phone drops its connection while its owner sends the link to a friend.
    static constexpr Seconds place_kept_for{300};

    enum class Kind : std::uint8_t { Friendly, Rated };

    // The rules are from online::lobby_rules.
    Lobby(Context& context, std::string code, formats::RulesFile rules, int seats, Kind kind);

    // Why that player cannot come in, if they cannot.
    Verdict turns_away(PlayerId player) const;
    void admit(const Visitor& visitor, bool watching);
    // The two are seated, and the match begun, before either hears who the other is.
    void begin_rated_match(const Visitor& one, const Visitor& other);

    // The rest take a player who is in it.
    void come_back(const Visitor& visitor);
    void step_away(PlayerId player);
    void leave(PlayerId player);
    void rename(PlayerId player, const std::string& name);
    // Their name is then in no record that is yet to be stored.
    void forget(PlayerId player);
    Verdict handle(PlayerId player, const online::Request& request);

    void update();
    // Those whom it has put out, since the last call.
    std::vector<PlayerId> take_removed() { return std::exchange(removed_, {}); }

    const std::string& code() const { return code_; }
    bool deserted() const { return roster_.senior() == 0; }
    bool in_a_match() const { return phase_ != online::LobbyPhase::Waiting; }
    int bots_in_play() const { return in_a_match() ? bots() : 0; }

private:
    Verdict handle(Attendee& from, const online::request::Moves& moves);
    Verdict handle(Attendee& from, online::request::Ready ready);
    Verdict handle(Attendee& from, online::request::Watch watch);
    Verdict handle(Attendee& from, online::request::Greet greet);
    Verdict handle(Attendee& from, const online::request::SetRules& chosen);
    Verdict handle(Attendee& from, online::request::AddBot wanted);
    Verdict handle(Attendee& from, online::request::Remove remove);
    Verdict handle(Attendee& from, online::request::Start start);
    Verdict unless_maker_between_matches(const Attendee& from) const;
    void put_out(PlayerId player);

    bool can_be_seated(const Attendee& attendee) const;
    int bots() const;
    Verdict hinders_a_match() const;
    void begin_if_all_are_ready();
    void begin_match();
    void begin_round();
    void follow_round();
    void store_round();
    void end_round(const online::reply::RoundEnds& ends);
    void end_match(std::optional<online::MemberId> winner);
    void rate(PlayerId loser);

    void tell_state() const;
    void tell_story(const Attendee& attendee) const;

    Context& context_;
    std::string code_;
    formats::RulesFile rules_;
    Kind kind_;
    Roster roster_;
    std::set<PlayerId> unwelcome_;
    std::vector<PlayerId> removed_;

    online::LobbyPhase phase_ = online::LobbyPhase::Waiting;
    int rounds_ = 0;
    std::optional<online::MemberId> winner_;
    std::optional<std::array<PlayerId, 2>> unrated_pair_;  // Of a rated match, until it has a loser.
    Seconds next_round_at_{};

    std::unique_ptr<RefereedRound> round_;  // The latest.
    std::vector<PlayerId> people_;          // In its seats.
    bool storing_ = false;
    std::optional<online::reply::RoundEnds> round_ends_;
};

}  // namespace roomfall::server
