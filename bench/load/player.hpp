#pragma once

#include <map>

#include "core/rng.hpp"
#include "online/client.hpp"

namespace roomfall::load {

using online::Seconds;

inline Seconds clock_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

// What all the players have seen. A relay is one message of commands, from its sender to one other in the lobby.
struct Measures {
    static constexpr Seconds bin{0.0001};

    // Only what is sent between these two is counted.
    Seconds from = Seconds::max();
    Seconds until = Seconds::max();

    std::vector<std::int64_t> relays_by_delay = std::vector<std::int64_t>(100'000);  // The last has all the slower.
    std::int64_t relays_due = 0;
    std::int64_t commands = 0;
    std::int64_t requests = 0;
    std::int64_t replies = 0;
    std::int64_t rounds = 0;
    std::int64_t mishaps = 0;  // Connections lost, refusals, and exits other than by winning or losing.

    bool counts(Seconds moment) const { return from <= moment && moment < until; }
};

// When each seat of a round sent each message that had steps.
struct Postmark {
    Tick tick = 0;
    Seconds sent{};
};
using RoundPostmarks = std::vector<std::vector<Postmark>>;

struct Crowd {
    int epoll = -1;
    std::uint16_t port = 0;
    int seats = 2;
    Measures measures;
    std::map<online::RoundId, std::weak_ptr<RoundPostmarks>> rounds;
};

// The game's own client, played at a person's pace, match after match.
class Player {
public:
    Player(Crowd& crowd, int number);

    void frame(Seconds now);
    bool in_a_round() const { return client_.round() != nullptr; }

private:
    void attend(Seconds now);
    void plan(const Game& game);

    Crowd& crowd_;
    std::string lobby_;
    online::Client client_;
    Rng rng_;
    Seconds attend_at_{};
    Seconds command_at_{};
    std::vector<Command> plan_;  // The last is next.
};

}  // namespace roomfall::load
