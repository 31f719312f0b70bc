#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/address.hpp"

namespace roomfall::online {

// One WebSocket to a server, which carries text. No call waits for the network, and neither does the destructor.
class Socket {
public:
    virtual ~Socket() = default;

    // What is sent before it has opened goes as soon as it has. Once it has failed, nothing goes.
    virtual void send(std::string message) = 0;
    // The messages that have come since the last call, in order.
    virtual std::vector<std::string> receive() = 0;
    // Why it could not open, or has closed. None for as long as messages wait to be received.
    virtual std::optional<std::string> failure() const = 0;
};

// Begins to open one. Never null.
using Dialer = std::function<std::unique_ptr<Socket>(const Address&)>;

}  // namespace roomfall::online
