#pragma once

#include "bot/player.hpp"
#include "online/round_record.hpp"
#include "server/hub/seat.hpp"

namespace roomfall::server {

// A message of a round, and who is to have it.
struct Dispatch {
    enum class To : std::uint8_t { Seat, AllButSeat, All };

    To to = To::All;
    int seat = 0;
    online::Reply message;

    bool reaches(std::optional<int> own) const { return to == To::All || (own == seat) == (to == To::Seat); }
};

// One round on the server. It plays the bots, passes the attacks, and places the players by the ticks on which they
// went out, so that it never matters whose messages came first. What it has to say waits in take_dispatches().
class RefereedRound {
public:
    static constexpr online::Seconds countdown{3};

    // `begins` lacks only what differs from one listener to the next.
    RefereedRound(formats::RulesFile rules, online::reply::RoundBegins begins, online::Seconds now);

    // Returns how the moves were foul, if they were. Then the seat is out.
    std::optional<std::string> play(int seat, const online::request::Moves& moves, online::Seconds now);
    void forfeit(int seat);
    void forget_name(int seat) { begins_.entrants[seat].name.clear(); }
    void update(online::Seconds now);

    std::vector<Dispatch> take_dispatches() { return std::exchange(dispatches_, {}); }
    // All that someone who comes now needs to hear, but for the round's end.
    std::vector<online::Reply> story(std::optional<int> seat, online::Seconds now) const;

    online::RoundId id() const { return begins_.round; }
    const std::vector<online::Entrant>& entrants() const { return begins_.entrants; }
    std::optional<int> seat_of(online::MemberId member) const;
    bool is_in(int seat) const { return !places_[seat].standing; }
    bool decided() const { return decided_; }
    // Once it is decided.
    online::EndedRound ended(formats::Date date) const;

private:
    struct Place {
        Seat seat;
        std::unique_ptr<bot::Player> bot;
        std::optional<online::Standing> standing;
        int relayed_steps = 0;
        Tick relayed_tick = 0;
    };

    int seats() const { return static_cast<int>(places_.size()); }
    Tick clock(online::Seconds now) const { return online::ticks_in(now - begins_at_); }
    void run_bots(Tick now);
    void pass_on(int seat);
    void relay(int seat);
    void put_out(int seat, online::Exit exit);
    void decide();

    formats::RulesFile rules_;
    online::reply::RoundBegins begins_;
    online::Seconds begins_at_;
    std::vector<Place> places_;
    Tick bots_clock_ = 0;
    bool decided_ = false;
    std::vector<Dispatch> dispatches_;
};

}  // namespace roomfall::server
