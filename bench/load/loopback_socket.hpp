#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace roomfall::load {

// The least of a WebSocket client that can talk to our own server on 127.0.0.1. The game's has a thread for each
// connection, and thousands of those would cost more than the server that is being measured.
class LoopbackSocket {
public:
    using Hear = std::function<void(std::string_view message)>;

    // It joins `epoll`, with itself as its events' pointer.
    LoopbackSocket(int epoll, std::uint16_t port, Hear hear);
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { close(); }

    void send(std::string_view message);
    // When epoll says so.
    void read();
    bool open() const { return file_ >= 0; }

private:
    void frame(char opcode, std::string_view payload);
    void write(std::string_view bytes);
    void close();

    int file_;
    Hear hear_;
    bool upgraded_ = false;
    std::string received_;
    std::string unsent_;
};

}  // namespace roomfall::load
