#pragma once

#include "formats/rules_file.hpp"

namespace roomfall::app {

// A stage's demo, over and over, at a pace that can be followed.
class StageDemo {
public:
    explicit StageDemo(const formats::RulesFile& stage);

    // None when it has just started again.
    std::optional<Events> tick();
    const Game& game() const { return game_; }
    // Those that have been given for the latest piece.
    const std::vector<Command>& shown() const { return shown_; }

private:
    std::vector<Command> commands_;
    Game start_;
    Game game_;
    std::size_t done_ = 0;
    int wait_;
    std::vector<Command> shown_;
};

}  // namespace roomfall::app
