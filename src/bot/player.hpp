#pragma once

#include <optional>

#include "bot/search.hpp"

namespace roomfall::bot {

// Plays a running game through the same commands as a person, thinking one slice a tick.
// It starts afresh whenever the game is not as it expects: after an undo, a change of rules, or another game.
class Player {
public:
    explicit Player(int level) : Player(level, pace_of(level)) {}
    Player(int level, const Pace& pace) : Player(skill_of(level), pace) {}
    Player(const Skill& skill, const Pace& pace) : pace_(pace), search_(skill) {}

    // To be called once before each tick. The commands are to be applied in order, and the tick then run.
    Commands commands(const Game& game);

private:
    // What a plan rests on, other than the piece's pose.
    struct Situation {
        const Shape* shape = nullptr;
        std::int64_t placed = 0;
        bool can_hold = false;
        bool frozen = false;
        KillModes kill;
        Grid grid;

        friend bool operator==(const Situation&, const Situation&) = default;
    };
    enum class Stage : std::uint8_t { Thinking, Rerouting, Steering };

    void notice(const Game& game);
    void think_again(const Game& game);
    void prepare(const Game& game);
    bool mend_route(const Game& game, Pose pose, Commands& route) const;
    bool gravity_spoils_route(const Game& game) const;
    Commands steer(const Game& game);

    Pace pace_;
    Search search_;
    RouteFinder finder_;
    std::optional<Situation> situation_;
    Stage stage_ = Stage::Thinking;
    Cells target_;
    Commands route_;   // What is left of it.
    int detours_ = 0;  // Times that gravity has spoilt this piece's route.
    int wait_ = 0;     // Ticks until the next command.
};

// Plays with time passing, until the game ends or has `pieces` placed in all.
void play_until(Game& game, Player& player, std::int64_t pieces);

}  // namespace roomfall::bot
