#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>

#include "online/time.hpp"
#include "online/wire.hpp"
#include "server/store/worker.hpp"

namespace roomfall::server {

using online::Seconds;

// The far end of a WebSocket. Neither call waits, or calls the Hub.
class Peer {
public:
    virtual ~Peer() = default;
    // One that falls too far behind is cut off.
    virtual void send(std::shared_ptr<const std::string> message) = 0;
    // After what has been sent.
    virtual void close() = 0;
};

// What the hub asks of the program that it is in.
struct Surroundings {
    std::function<Seconds()> now;
    std::function<Date()> date;
    std::function<std::uint64_t()> random;  // That cannot be guessed.
    std::function<void(std::string_view line)> log;
};

struct Limits {
    int connections = 5000;
    int connections_per_address = 64;
    int lobbies = 2500;
    int bots = 32;                    // In matches that are being played.
    int enrolments_per_address = 60;  // In an hour.
};

// Since the server started.
struct Totals {
    std::int64_t messages = 0;
    std::int64_t steps = 0;
    std::int64_t rounds = 0;
    std::int64_t matches = 0;
    std::int64_t fouls = 0;
    std::int64_t refusals = 0;
    std::int64_t storage_errors = 0;
};

// What the parts of the hub share. Lobbies know nothing of each other.
struct Context : Surroundings {
    Worker& worker;
    Limits limits;
    std::function<void(PlayerId, const Rating&)> rated;  // After the database has it.
    Totals totals;
    int bots_in_play = 0;
    int results_unstored = 0;
    bool closing = false;

    void report_storage_error(const formats::Error& error) {
        ++totals.storage_errors;
        log("the database failed: " + error.message);
    }
};

inline std::shared_ptr<const std::string> packed(const online::Reply& reply) {
    return std::make_shared<const std::string>(online::write_reply(reply));
}

// As players see it.
inline int shown(const Rating& rating) { return static_cast<int>(std::lround(std::max(0.0, rating.value))); }

// Someone who is connected.
struct Visitor {
    Player player;
    std::shared_ptr<Peer> peer;

    void tell(const online::Reply& reply) const { peer->send(packed(reply)); }
};

// How a request went.
using Verdict = std::optional<online::reply::Refused>;

}  // namespace roomfall::server
