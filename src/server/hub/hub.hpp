#pragma once

#include <functional>
#include <memory>

#include "online/time.hpp"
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
    int bots = 32;
    int enrolments_per_address = 60;  // In an hour.
};

// A figure for /metrics.
struct Metric {
    enum class Kind : std::uint8_t { Counter, Gauge };

    std::string_view name;
    Kind kind = Kind::Gauge;
    std::string_view help;
    std::int64_t value = 0;
};

using ConnectionId = std::int64_t;

// Everyone who is connected, and their lobbies. It has no sockets, threads or clock, so tests run it on a fake network.
// All calls come from one thread.
class Hub {
public:
    // The worker must outlive the hub, and run no job's sequel once the hub has gone.
    Hub(Worker& worker, Surroundings surroundings, Limits limits = {});
    ~Hub();

    // `address` is what the limits are counted by. One that is past them is told so and closed.
    ConnectionId open(std::shared_ptr<Peer> peer, const std::string& address);
    void receive(ConnectionId connection, std::string_view message);
    // For whatever reason. It does no harm after Peer::close().
    void closed(ConnectionId connection);
    static constexpr Seconds update_interval{0.02};
    void update();

    // From now on no match begins.
    void begin_closing();
    // Whether a match is being played, or a result stored.
    bool busy() const;
    std::vector<Metric> metrics() const;
};

}  // namespace roomfall::server
