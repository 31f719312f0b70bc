#pragma once

#include <unordered_map>

#include "server/hub/context.hpp"
#include "server/hub/token_bucket.hpp"

namespace roomfall::server {

class Lobbies;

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
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;
    ~Hub();

    // `address` is what the limits are counted by. One that is past them is told so and closed.
    ConnectionId open(std::shared_ptr<Peer> peer, const std::string& address);
    void receive(ConnectionId connection, std::string_view message);
    // For whatever reason. It does no harm after Peer::close().
    void closed(ConnectionId connection);
    static constexpr Seconds update_interval{0.02};
    void update();

    // From now on no match begins.
    void begin_closing() { context_.closing = true; }
    // Whether a match is being played, or a result stored.
    bool busy() const;
    std::vector<Metric> metrics() const;

private:
    enum class Stage : std::uint8_t { Silent, BeingLookedUp, Welcomed };

    struct Connection {
        ConnectionId id = 0;
        Visitor visitor;
        std::string address;
        Seconds opened_at;
        TokenBucket allowance;
        Stage stage = Stage::Silent;
        int jobs = 0;  // That wait for the worker.
    };

    // Kept until it has been quiet for long enough to be as new.
    struct Origin {
        TokenBucket openings;
        TokenBucket enrolments;
        int connections = 0;
    };

    Connection* find(ConnectionId id);
    void refuse(const Connection& connection, const online::reply::Refused& refused);
    void turn_out(Connection& connection, const online::reply::Refused& refused);
    void hang_up(Connection& connection);
    // Runs `job` on the worker's thread, and gives its result to `then` if the connection is still there.
    template <typename Job, typename Then>
    void ask(Connection& connection, Job job, Then then);

    void handle(Connection& from, online::Request request);
    void greet(Connection& from, const online::request::Hello& hello);
    void enrol(Connection& from, const std::string& wanted_name);
    void welcome(Connection& connection, const Player& player, const std::string& new_token);
    void tell_welcome(const Connection& connection, const std::string& new_token = "") const;
    void rename(Connection& from, const std::string& wanted_name);
    void forget(Connection& from);
    void tidy_up();

    Context context_;
    std::unique_ptr<Lobbies> lobbies_;
    std::unordered_map<ConnectionId, Connection> connections_;
    std::unordered_map<PlayerId, ConnectionId> by_player_;
    std::unordered_map<std::string, Origin> origins_;
    ConnectionId last_id_ = 0;
    Seconds tidied_at_;
};

}  // namespace roomfall::server
