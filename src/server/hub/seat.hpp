#pragma once

#include <deque>

#include "online/messages.hpp"
#include "online/streamed_game.hpp"
#include "online/time.hpp"

namespace roomfall::server {

// The server's copy of one player's game. It is told only steps, and plays them itself: what was erased, what was sent
// and who lost are never taken from a client.
//
// A client keeps its own time, within three bounds. It may not be ahead of the server's clock, nor past its lease. And
// it may be behind the clock only by the network's lag, and by the time for which its room has stood still.
class Seat {
public:
    static constexpr Tick lease_length = 9 * ticks_per_second / 2;
    static constexpr Tick most_ahead = 2 * ticks_per_second;
    static constexpr Tick most_lag = 5 * ticks_per_second;
    static constexpr Tick longest_absence = 30 * ticks_per_second;

    explicit Seat(const Game& start) : game_(start) {}

    // `clock` is the round's, in ticks. Returns how the moves were foul, if they were; those before the foul stand.
    std::optional<std::string> play(const online::request::Moves& moves, Tick clock);
    // For a bot, which takes its threats at once.
    void play_tick(std::span<const Command> commands);
    // Absent or TooSlow, if it is.
    std::optional<online::Exit> overdue(Tick clock) const;

    void aim(int layers);
    // Those that it has sent since the last call, less any that crossed an attack.
    int take_sent() { return std::exchange(outgoing_, 0); }
    // For its player: the layers aimed since the last call, and the lease if it has been renewed.
    std::vector<online::reply::Attack> take_attacks() { return std::exchange(attacks_, {}); }
    std::optional<online::reply::Lease> renew_lease();
    // For a player who comes back.
    online::reply::Attack untaken() const;
    online::reply::Lease lease() const { return {lease_}; }

    const online::StreamedGame& game() const { return game_; }

private:
    std::optional<std::string> run_to(Tick until);
    std::optional<std::string> play(const formats::Step& step);
    void tick();
    void count_sent();
    void excuse_wait(Tick tick, Tick clock);

    online::StreamedGame game_;
    Tick lease_ = lease_length;
    Tick moved_at_ = 0;  // By the round's clock, when its tick last rose.
    Tick excused_ = 0;
    bool lagging_ = false;

    std::deque<Tick> deadlines_;  // Of each layer that it has yet to take.
    std::vector<online::reply::Attack> attacks_;
    int aimed_ = 0;
    int sent_ = 0;
    int outgoing_ = 0;
};

}  // namespace roomfall::server
