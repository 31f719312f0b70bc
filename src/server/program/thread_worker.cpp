#include "server/program/thread_worker.hpp"

namespace roomfall::server {

ThreadWorker::ThreadWorker(Database& database, std::function<void(Then)> hand_back)
    : database_(database), hand_back_(std::move(hand_back)), thread_([this] { work(); }) {}

void ThreadWorker::post(Job job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    changed_.notify_one();
}

void ThreadWorker::stop() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

std::int64_t ThreadWorker::waiting() {
    const std::lock_guard lock(mutex_);
    return std::ssize(jobs_);
}

void ThreadWorker::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_) return;
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();

        Then then = job(database_);
        // The job goes back too, so that what it holds is let go of on the thread that made it.
        hand_back_([job = std::move(job), then = std::move(then)] {
            if (then) then();
        });
    }
}

}  // namespace roomfall::server
