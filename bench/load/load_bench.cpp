// Thousands of players against the real server, over WebSockets on 127.0.0.1. docs/performance.md has the method.
#include <fmt/format.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <numeric>
#include <span>

#include "loopback_socket.hpp"
#include "player.hpp"
#include "server_process.hpp"

namespace roomfall::load {
namespace {

constexpr Seconds promised_delay{0.020};
constexpr double promised_share = 0.99;
constexpr int most_players = 16'000;
constexpr int longest_run = 3600;  // Seconds.
constexpr int ramp_step = 1000;
constexpr Seconds ramp_run{20};

constexpr double arrivals_a_second = 400;
constexpr Seconds time_to_settle{6};  // For the last lobby's countdown.
constexpr Seconds time_for_stragglers{2};

struct Sample {
    double minute = 0;
    double megabytes = 0;
};

// By least squares.
double megabytes_a_minute(std::span<const Sample> samples) {
    Sample mean;
    for (const Sample& sample : samples) {
        mean.minute += sample.minute / static_cast<double>(samples.size());
        mean.megabytes += sample.megabytes / static_cast<double>(samples.size());
    }
    double covariance = 0;
    double variance = 0;
    for (const Sample& sample : samples) {
        covariance += (sample.minute - mean.minute) * (sample.megabytes - mean.megabytes);
        variance += (sample.minute - mean.minute) * (sample.minute - mean.minute);
    }
    return covariance / variance;
}

double own_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

class Trial {
public:
    Trial(int players, int seats)
        : wanted_(players / seats * seats), crowd_{epoll_create1(EPOLL_CLOEXEC), server_.port(), seats} {
        // So that the players of a lobby do not have their frames together, and share the server's writes.
        frame_order_.resize(wanted_);
        std::iota(frame_order_.begin(), frame_order_.end(), 0);
        Rng(1, Stream::Bot).shuffle(frame_order_);
    }
    ~Trial() { close(crowd_.epoll); }

    // Prints a row, and returns whether the promise was kept.
    bool run(Seconds length) {
        play_until(start_ + Seconds(wanted_ / arrivals_a_second) + time_to_settle);
        Measures& measures = crowd_.measures;
        measures.from = clock_now();
        measures.until = measures.from + length;
        const double server_before = server_.cpu_seconds();
        const double own_before = own_cpu_seconds();
        std::vector<Sample> memory;
        while (clock_now() < measures.until) {
            play_until(std::min(measures.until, clock_now() + Seconds(1)));
            memory.push_back({(clock_now() - measures.from).count() / 60, server_.resident_megabytes()});
        }
        const double server_cpu = server_.cpu_seconds() - server_before;
        const double own_cpu = own_cpu_seconds() - own_before;
        play_until(measures.until + time_for_stragglers);

        const auto a_second = [&](auto amount) { return static_cast<double>(amount) / length.count(); };
        const double share = share_within(promised_delay);
        const auto playing = std::ranges::count_if(players_, &Player::in_a_round);
        fmt::print("{:7} {:5} {:10.0f} {:9.0f} {:9.0f} {:6} {:7} {:8.2f}% {:7.2f}% {:6.1f} {:7.1f} {:6.0f}% {:7.1f} ",
                   playing, crowd_.seats, a_second(measures.commands), a_second(measures.requests),
                   a_second(measures.replies), measures.rounds, measures.mishaps, 100 * share,
                   100 * share_within(Seconds::max()), milliseconds_at(0.5), milliseconds_at(0.99),
                   100 * a_second(server_cpu), 1e6 * server_cpu / static_cast<double>(measures.requests));
        fmt::print("{:7.1f} {:+7.2f} {:7.0f}%\n", std::ranges::max(memory, {}, &Sample::megabytes).megabytes,
                   megabytes_a_minute(std::span(memory).subspan(memory.size() / 2)), 100 * a_second(own_cpu));
        std::fflush(stdout);
        return share >= promised_share && playing == wanted_;
    }

    static void print_heading() {
        fmt::print(
            "Players Seats Commands/s Requests/s Replies/s Rounds Mishaps In 20 ms Relayed p50 ms  p99 ms "
            " Server us/req. Peak MB  MB/min Players' CPU\n");
    }

private:
    // Each player has sixty frames a second, spread evenly among the others'. What has come is read between them.
    void play_until(Seconds end) {
        const Seconds between_frames = online::seconds_in(1) / wanted_;
        for (Seconds now = clock_now(); now < end; now = clock_now()) {
            while (std::ssize(players_) < wanted_ &&
                   Seconds(static_cast<double>(players_.size()) / arrivals_a_second) < now - start_)
                players_.emplace_back(crowd_, static_cast<int>(players_.size()));
            frame_due_ = std::max(frame_due_, now - online::seconds_in(1));
            for (int turn = 0; turn < 200 && frame_due_ <= now; ++turn, frame_due_ += between_frames) {
                const int number = frame_order_[frames_++ % frame_order_.size()];
                if (number < std::ssize(players_)) players_[number].frame(now);
            }
            std::array<epoll_event, 1024> events;
            const int count = epoll_wait(crowd_.epoll, events.data(), events.size(), 0);
            for (int index = 0; index < count; ++index) static_cast<LoopbackSocket*>(events[index].data.ptr)->read();
            // Asleep, and not waiting on the sockets: to wake this process for each reply would be the server's cost.
            if (frame_due_ > now && count < std::ssize(events)) usleep(250);
        }
    }

    // A relay that never came counts as late.
    double share_within(Seconds delay) const {
        const std::vector<std::int64_t>& bins = crowd_.measures.relays_by_delay;
        const auto count = static_cast<int>(std::min(delay / Measures::bin, static_cast<double>(bins.size())));
        return static_cast<double>(std::reduce(bins.begin(), bins.begin() + count)) /
               static_cast<double>(crowd_.measures.relays_due);
    }

    // Of the relays that came.
    double milliseconds_at(double quantile) const {
        const std::vector<std::int64_t>& bins = crowd_.measures.relays_by_delay;
        double left = quantile * static_cast<double>(std::reduce(bins.begin(), bins.end()));
        std::size_t bin = 0;
        for (; left > 0 && bin < bins.size(); ++bin) left -= static_cast<double>(bins[bin]);
        return 1000 * Measures::bin.count() * static_cast<double>(bin);
    }

    ServerProcess server_;
    int wanted_;
    Crowd crowd_;
    std::deque<Player> players_;
    std::vector<int> frame_order_;
    std::size_t frames_ = 0;
    Seconds start_ = clock_now();
    Seconds frame_due_ = start_;
};

int run(const std::vector<std::string>& words) {
    const bool ramp = words.size() == 2 && words[0] == "ramp";
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): what is not a number is 0, which is refused.
    const auto number = [&](std::size_t index) { return index < words.size() ? std::atoi(words[index].c_str()) : 0; };
    const int seats = number(1);
    const bool one_run = words.size() == 3 && number(0) >= seats && number(0) <= most_players && number(2) >= 4 &&
                         number(2) <= longest_run;
    if (seats < 2 || seats > online::max_players || (!ramp && !one_run)) {
        fmt::print(stderr,
                   "Usage: load_bench PLAYERS SEATS SECONDS, of up to {}, 2 to {}, and 4 to {}\n"
                   "       load_bench ramp SEATS\n",
                   most_players, online::max_players, longest_run);
        return 2;
    }

    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    Trial::print_heading();
    if (one_run) Trial(number(0), seats).run(Seconds(number(2)));
    for (int players = ramp_step; ramp && players <= most_players; players += ramp_step) {
        if (!Trial(players, seats).run(ramp_run)) break;
    }
    return 0;
}

}  // namespace
}  // namespace roomfall::load

int main(int argc, char** argv) {
    try {
        return roomfall::load::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "load_bench: %s\n", error.what());
        return 1;
    }
}
