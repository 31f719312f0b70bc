#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/store/worker.hpp"

namespace roomfall::server {

// The database's own thread.
class ThreadWorker final : public Worker {
public:
    // `hand_back` is called on that thread, and must have the sequel run on the poster's.
    ThreadWorker(Database& database, std::function<void(Then)> hand_back);
    ~ThreadWorker() override { stop(); }

    void post(Job job) override;
    // Waits for the job in hand. The rest are dropped: nobody has been told that they were done.
    void stop();
    std::int64_t waiting();

private:
    void work();

    Database& database_;
    std::function<void(Then)> hand_back_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool stopping_ = false;
    std::thread thread_;  // Last, since it uses the others from its start.
};

}  // namespace roomfall::server
