#pragma once

#include <deque>
#include <list>
#include <stdexcept>

#include "core/rng.hpp"
#include "online/client.hpp"
#include "server/hub/hub.hpp"

namespace roomfall::test {

using online::Seconds;

// How a line to the server behaves, each way.
struct Weather {
    Seconds delay{};
    Seconds jitter{};
    Seconds stall{};           // Nothing passes for this long,
    Seconds between_stalls{};  // about this often.
    bool cut = false;          // Whatever is sent is lost, and neither end is told.
};

// A server's hub and database in memory, with the lines to it, on a clock that moves only when it is told to.
class FakeNetwork : private server::Worker {
public:
    explicit FakeNetwork(std::uint64_t seed = 1, server::Limits limits = {})
        : rng_(seed, Stream::Effects), database_(server::Database::open(":memory:").value()), limits_(limits) {
        restart();
    }

    static online::Address address() { return {.host = "127.0.0.1", .port = 8080}; }
    // Its sockets may outlive the network. `weather` can be changed at any time.
    online::Dialer dialer(const std::shared_ptr<Weather>& weather = std::make_shared<Weather>(),
                          const std::string& from = "127.0.0.1") {
        return [this, weather, from](const online::Address&) -> std::unique_ptr<online::Socket> {
            ++dialled;
            return std::make_unique<ClientEnd>(lines_.emplace_back(std::make_shared<Line>(*this, weather, from)));
        };
    }

    // Delivers what is due by then, and updates the hub. Call it about as often as frames come.
    void run_to(Seconds now) {
        now_ = now;
        for (const auto& line : lines_) line->carry();
        lines_.remove_if([](const auto& line) { return line->done(); });
        if (hub_) hub_->update();
        while (!jobs_.empty() && !worker_stuck) {
            const Then then = jobs_.front()(*database_);
            jobs_.pop_front();
            if (then) then();
        }
    }
    // All but the database is lost. Until restart(), no socket opens.
    void kill() {
        jobs_.clear();
        hub_.reset();
        for (const auto& line : lines_) line->drop();
    }
    void restart() {
        kill();
        if (const auto beaten = database_->heartbeat(date()); !beaten) throw std::runtime_error(beaten.error().message);
        const server::Surroundings surroundings{[this] { return now_; }, [this] { return date(); },
                                                [this] { return rng_.next(); },
                                                [this](std::string_view line) { log.emplace_back(line); }};
        hub_ = std::make_unique<server::Hub>(static_cast<Worker&>(*this), surroundings, limits_);
    }

    Seconds now() const { return now_; }
    formats::Date date() const { return first_date + static_cast<formats::Date>(now_.count()); }
    server::Hub& hub() { return *hub_; }
    server::Database& database() { return *database_; }
    std::int64_t metric(std::string_view name) const {
        for (const server::Metric& each : hub_->metrics()) {
            if (each.name == name) return each.value;
        }
        return -1;
    }

    formats::Date first_date = 1'780'000'000;
    int dialled = 0;
    bool worker_stuck = false;
    std::vector<std::string> log;

private:
    // One way of a line. No text is its end.
    struct Pipe {
        std::deque<std::pair<Seconds, std::optional<std::string>>> on_the_way;
        Seconds free_at{};
        Seconds next_stall{};
    };

    class Line : public server::Peer, public std::enable_shared_from_this<Line> {
    public:
        Line(FakeNetwork& network, std::shared_ptr<Weather> weather, std::string from)
            : network_(&network), weather_(std::move(weather)), from_(std::move(from)) {}

        void send(std::shared_ptr<const std::string> message) override { put(down_, *message); }
        void close() override { put(down_, std::nullopt); }

        void carry() {
            server::Hub* const hub = network_->hub_.get();
            if (hub == nullptr) return drop();
            // A connection does not outlast a loss.
            broken_ = broken_ || weather_->cut;
            if (!id_ && !broken_) id_ = hub->open(shared_from_this(), from_);
            for (std::optional<std::string>& text : std::exchange(to_send, {})) put(up_, std::move(text));
            take(up_, [&](const std::optional<std::string>& text) {
                text ? hub->receive(id_.value(), *text) : hub->closed(id_.value());
                done_ = !text;
            });
            take(down_, [&](std::optional<std::string>& text) {
                if (text) arrived.push_back(std::move(*text));
                closed = closed || !text;
            });
        }
        void drop() { closed = done_ = true; }
        bool done() const { return done_; }

        std::vector<std::optional<std::string>> to_send;
        std::vector<std::string> arrived;
        bool closed = false;

    private:
        Seconds up_to(Seconds most) { return most * network_->rng_.below(1000) / 1000; }

        void put(Pipe& pipe, std::optional<std::string> text) {
            const Seconds now = network_->now_;
            if (broken_) return;
            if (weather_->stall > Seconds{} && now >= pipe.next_stall) {
                if (pipe.next_stall > Seconds{}) pipe.free_at = now + weather_->delay + weather_->stall;
                pipe.next_stall = now + weather_->stall + up_to(2 * weather_->between_stalls);
            }
            pipe.free_at = std::max(pipe.free_at, now + weather_->delay + up_to(weather_->jitter));
            pipe.on_the_way.emplace_back(pipe.free_at, std::move(text));
        }

        template <typename Deliver>
        void take(Pipe& pipe, Deliver deliver) {
            for (auto& queue = pipe.on_the_way; !broken_ && !queue.empty() && queue.front().first <= network_->now_;
                 queue.pop_front())
                deliver(queue.front().second);
        }

        FakeNetwork* network_;
        std::shared_ptr<Weather> weather_;
        std::string from_;
        std::optional<server::ConnectionId> id_;
        Pipe up_;
        Pipe down_;
        bool broken_ = false;
        bool done_ = false;
    };

    class ClientEnd final : public online::Socket {
    public:
        explicit ClientEnd(std::shared_ptr<Line> line) : line_(std::move(line)) {}
        ~ClientEnd() override { line_->to_send.emplace_back(); }

        void send(std::string message) override { line_->to_send.emplace_back(std::move(message)); }
        std::vector<std::string> receive() override { return std::exchange(line_->arrived, {}); }
        std::optional<std::string> failure() const override {
            if (line_->closed && line_->arrived.empty()) return "the server has closed the connection";
            return std::nullopt;
        }

    private:
        std::shared_ptr<Line> line_;
    };

    void post(Job job) override { jobs_.push_back(std::move(job)); }

    Rng rng_;
    Seconds now_{};
    std::unique_ptr<server::Database> database_;
    server::Limits limits_;
    std::deque<Job> jobs_;
    std::list<std::shared_ptr<Line>> lines_;
    std::unique_ptr<server::Hub> hub_;
};

}  // namespace roomfall::test
