#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "bot/player.hpp"
#include "formats/rules_file.hpp"

// Games of the paced bot, on the seeds 1 to 20.
namespace roomfall::bench {

inline constexpr int seeds = 20;

struct Trial {
    bool won = false;
    double seconds = 0;
    double first_erasure = 0;  // In seconds. The whole game's, if it had none.
    Tally tally;
};

inline double seconds_of(const Game& game) { return static_cast<double>(game.ticks()) / ticks_per_second; }

inline Trial play_paced(Setup setup, const bot::Skill& skill, const bot::Pace& pace) {
    constexpr double longest = 30 * 60;
    Game game(std::move(setup));
    bot::Player player(skill, pace);
    double first_erasure = 0;
    while (!game.ended() && seconds_of(game) < longest) {
        const bool erased = game.tally().cubes_erased > 0;
        play_until(game, player, game.tally().placed + 1);
        if (!erased) first_erasure = seconds_of(game);
    }
    return {game.win() != nullptr, seconds_of(game), first_erasure, game.tally()};
}

class Trials {
public:
    Trials(const formats::RulesFile& file, int level) : Trials(file, bot::skill_of(level), bot::pace_of(level)) {}
    Trials(const formats::RulesFile& file, const bot::Skill& skill, const bot::Pace& pace) : all_(seeds) {
        std::atomic<int> next = 0;
        std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
        for (std::future<void>& worker : workers) {
            worker = std::async(std::launch::async, [&] {
                for (int i = next++; i < seeds; i = next++) all_[i] = play_paced(file.setup(i + 1), skill, pace);
            });
        }
        for (std::future<void>& worker : workers) worker.get();
    }

    template <typename Test>
    int count(const Test& test) const {
        return static_cast<int>(std::count_if(all_.begin(), all_.end(), test));
    }
    int wins() const {
        return count([](const Trial& trial) { return trial.won; });
    }
    Trials won() const {
        Trials some = *this;
        std::erase_if(some.all_, [](const Trial& trial) { return !trial.won; });
        return some;
    }

    // Each is 0 if there are none.
    double median_seconds() const {
        return median(values([](const Trial& trial) { return trial.seconds; }));
    }
    double median_score() const {
        return median(values([](const Trial& trial) { return static_cast<double>(trial.tally.score); }));
    }
    double longest() const {
        return values([](const Trial& trial) { return trial.seconds; }).back();
    }
    double latest_first_erasure() const {
        return values([](const Trial& trial) { return trial.first_erasure; }).back();
    }

private:
    // In rising order.
    template <typename Value>
    std::vector<double> values(const Value& value) const {
        std::vector<double> found(std::max<std::size_t>(1, all_.size()));
        std::transform(all_.begin(), all_.end(), found.begin(), value);
        std::sort(found.begin(), found.end());
        return found;
    }
    static double median(const std::vector<double>& sorted) {
        return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
    }

    std::vector<Trial> all_;
};

}  // namespace roomfall::bench
