#pragma once

#include <string>
#include <unordered_map>

#include "online/time.hpp"

namespace roomfall::server {

// A WebSocket counts as one request, and from then on is under the Hub's limits instead.
struct HttpLimits {
    int connections = 2000;
    // Enough for a school's class, whose browsers each open six and all load the page at once.
    int connections_per_address = 256;
    int requests_per_address = 50;  // In a second.
};

// Holds each address to its share of HTTP.
class Gate {
public:
    // An address that has been quiet may make this long's worth of requests at once.
    static constexpr online::Seconds burst{20};

    explicit Gate(HttpLimits limits) : limits_(limits) {}

    // Whether one more connection may open. If so, it must leave(). A proxy's have no address, and no share to keep to.
    bool enter(const std::string& address);
    void leave(const std::string& address);
    // Whether one more request may be made.
    bool allow(const std::string& address, online::Seconds now);
    // Forgets the addresses that have no connection, and all of their burst.
    void sweep(online::Seconds now);

    int connections() const { return connections_; }
    std::size_t addresses() const { return shares_.size(); }

private:
    struct Share {
        int connections = 0;
        online::Seconds paid_at{};  // When its requests so far would all have been made, at the steady rate.
    };

    HttpLimits limits_;
    int connections_ = 0;
    std::unordered_map<std::string, Share> shares_;
};

// What limits are counted by: an IPv4 address, or the first 64 bits of an IPv6 one, since a home has all the rest to
// choose from. Empty if `text` is no address.
std::string counted_address(std::string_view text);
// The same of the last in an X-Forwarded-For header, which the proxy wrote. Those before it are the client's own word.
std::string forwarded_address(std::string_view header);

}  // namespace roomfall::server
