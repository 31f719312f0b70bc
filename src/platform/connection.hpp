#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "online/socket.hpp"

namespace roomfall::platform {

// A WebSocket as the thread that works it sees it. The game only leaves and fetches messages here, so that it never
// waits for a name to be looked up or for a peer. The thread outlives the game's online::Socket by as long as it takes
// to send the last messages and to say goodbye, and a program that is ending waits a moment for that. One that is hung
// up before it has opened sends nothing: its late greeting would put out the connection that has taken its place.
class Connection {
public:
    static constexpr std::chrono::seconds time_to_open{10};

    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection() = default;

    // Gives it a thread, and returns the game's end of it.
    static std::unique_ptr<online::Socket> start(std::shared_ptr<Connection> connection);

protected:
    // On its own thread, until it has failed or been hung up.
    virtual void run() = 0;
    // On the game's thread: there is something to send, or the game has hung up.
    virtual void wake() {}

    void deliver(std::string message);
    // The first cause is the one that is kept.
    void fail(std::string cause);
    std::optional<std::string> next_to_send();
    // None once it has failed, or has been hung up and has nothing left to send.
    std::optional<std::string> wait_for_next_to_send();
    bool hung_up() const;
    bool failed() const;

    // In the same words on every system.
    static std::string refusal(unsigned http_status);
    static constexpr const char* no_such_host = "there is no host of that name";
    static constexpr const char* nothing_listens = "nothing is listening at that address";
    static constexpr const char* no_answer = "it does not answer";
    static constexpr const char* closed = "the connection was closed";
    static constexpr const char* too_long = "it sent a message that is too long";

private:
    class GamesEnd;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::string> to_send_;
    std::vector<std::string> received_;
    std::size_t bytes_received_ = 0;
    std::optional<std::string> failure_;
    bool hung_up_ = false;
};

// Each kind of system has its own, in its folder's websocket.cpp.
std::unique_ptr<online::Socket> dial(const online::Address& server);

}  // namespace roomfall::platform
