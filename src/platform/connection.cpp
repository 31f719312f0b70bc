#include "platform/connection.hpp"

#include <thread>
#include <utility>

#include "online/messages.hpp"

namespace roomfall::platform {
namespace {

constexpr std::size_t most_bytes_unread = 64 * online::max_reply_bytes;
constexpr std::chrono::milliseconds time_to_say_goodbye{300};

// Counts the connections' threads. Those that are still running when the wait is over keep the count alive.
class Farewells {
public:
    struct Count {
        std::mutex mutex;
        std::condition_variable fallen;
        int threads = 0;

        void add(int more) {
            const std::scoped_lock lock(mutex);
            threads += more;
            fallen.notify_all();
        }
    };

    Farewells() = default;
    Farewells(const Farewells&) = delete;
    Farewells& operator=(const Farewells&) = delete;
    ~Farewells() {
        std::unique_lock lock(count_->mutex);
        count_->fallen.wait_for(lock, time_to_say_goodbye, [this] { return count_->threads == 0; });
    }

    const std::shared_ptr<Count>& count() const { return count_; }

private:
    std::shared_ptr<Count> count_ = std::make_shared<Count>();
};

}  // namespace

class Connection::GamesEnd final : public online::Socket {
public:
    explicit GamesEnd(std::shared_ptr<Connection> connection) : connection_(std::move(connection)) {}
    GamesEnd(const GamesEnd&) = delete;
    GamesEnd& operator=(const GamesEnd&) = delete;
    ~GamesEnd() override {
        tell([this] { connection_->hung_up_ = true; });
    }

    void send(std::string message) override {
        tell([&] { connection_->to_send_.push_back(std::move(message)); });
    }

    std::vector<std::string> receive() override {
        const std::scoped_lock lock(connection_->mutex_);
        connection_->bytes_received_ = 0;
        return std::exchange(connection_->received_, {});
    }

    std::optional<std::string> failure() const override {
        const std::scoped_lock lock(connection_->mutex_);
        return connection_->received_.empty() ? connection_->failure_ : std::nullopt;
    }

private:
    template <typename Change>
    void tell(const Change& change) {
        {
            const std::scoped_lock lock(connection_->mutex_);
            if (connection_->failure_) return;
            change();
        }
        connection_->changed_.notify_all();
        connection_->wake();
    }

    std::shared_ptr<Connection> connection_;
};

std::unique_ptr<online::Socket> Connection::start(std::shared_ptr<Connection> connection) {
    static const Farewells farewells;
    farewells.count()->add(1);
    std::thread([connection, count = farewells.count()]() mutable {
        try {
            connection->run();
        } catch (const std::exception& error) {
            connection->fail(error.what());
        }
        connection.reset();
        count->add(-1);
    }).detach();
    return std::make_unique<GamesEnd>(std::move(connection));
}

void Connection::deliver(std::string message) {
    {
        const std::scoped_lock lock(mutex_);
        if (failure_ || hung_up_) return;
        bytes_received_ += sizeof(std::string) + message.size();
        received_.push_back(std::move(message));
        if (bytes_received_ <= most_bytes_unread) return;
    }
    fail("it sends more than can be read");
}

void Connection::fail(std::string cause) {
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::move(cause);
    to_send_.clear();
    changed_.notify_all();
}

std::optional<std::string> Connection::next_to_send() {
    const std::scoped_lock lock(mutex_);
    if (to_send_.empty()) return std::nullopt;
    std::string message = std::move(to_send_.front());
    to_send_.pop_front();
    return message;
}

std::optional<std::string> Connection::wait_for_next_to_send() {
    {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !to_send_.empty() || hung_up_ || failure_; });
    }
    return next_to_send();
}

bool Connection::hung_up() const {
    const std::scoped_lock lock(mutex_);
    return hung_up_;
}

bool Connection::failed() const {
    const std::scoped_lock lock(mutex_);
    return failure_.has_value();
}

std::string Connection::refusal(unsigned http_status) {
    const bool busy = http_status == 429 || http_status >= 500;
    return (busy ? "it takes no players just now (HTTP " : "no Roomfall server is at that address (HTTP ") +
           std::to_string(http_status) + ")";
}

}  // namespace roomfall::platform
