#pragma once

#include "server/http/gate.hpp"
#include "server/http/routes.hpp"
#include "server/hub/hub.hpp"

namespace roomfall::server {

struct ListenerOptions {
    std::string address = "127.0.0.1";
    std::uint16_t port = 8080;
    std::string proxy;  // The address whose X-Forwarded-For is believed, if any.
    HttpLimits limits;
};

// The port, its connections, and the loop of the thread that serves them.
class Listener {
public:
    // From now on, SIGTERM and SIGINT wait for run().
    static Result<std::unique_ptr<Listener>> open(const ListenerOptions& options);
    virtual ~Listener() = default;

    virtual std::uint16_t port() const = 0;
    virtual std::vector<Metric> metrics() const = 0;
    // From any thread.
    virtual void post(std::function<void()> task) = 0;
    // Serves until there has been a signal and the hub is no longer busy, or a second signal. Nothing runs after it.
    virtual void run(Hub& hub, Routes& routes, std::function<void()> each_second) = 0;
};

Seconds steady_now();

}  // namespace roomfall::server
