#pragma once

#include <functional>

#include "server/store/database.hpp"

namespace roomfall::server {

// Does what waits for the disk, or replays a record, away from the thread that relays the matches.
class Worker {
public:
    using Then = std::function<void()>;
    using Job = std::function<Then(Database&)>;

    virtual ~Worker() = default;
    // Jobs run in order. What each returns, unless it is empty, is then run on the poster's thread, never inside post.
    virtual void post(Job job) = 0;
};

}  // namespace roomfall::server
