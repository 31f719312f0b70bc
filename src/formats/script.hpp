#pragma once

#include <variant>
#include <vector>

#include "core/game.hpp"
#include "formats/challenge.hpp"
#include "formats/look.hpp"

namespace roomfall::formats {

struct Wait {
    Tick ticks = 0;

    friend bool operator==(Wait, Wait) = default;
};

// Waits until a piece is in play or the game has ended.
struct Settle {
    friend bool operator==(Settle, Settle) = default;
};

using ScriptStep = std::variant<Command, Wait, Settle>;

// A position, and what is played from it.
struct Script {
    std::string preset;  // The one that its rules start from.
    Setup setup;
    RulesLook look;
    std::vector<ScriptStep> steps;
    std::optional<Challenge> challenge;  // With no steps.

    bool is_puzzle() const { return setup.rules.goal.set() && setup.prepared() && !challenge; }

    friend bool operator==(const Script&, const Script&) = default;
};

Result<Script> read_script(const Source& source);
// A path as typed on the command line; "-" is standard input.
Result<Script> load_script(const std::string& argument);

// With only the rules that differ from its preset's, and no paths.
std::string write_script(const Script& script);

// The game after the script's last step.
Game run_script(const Script& script);

// Plays `steps` on anything that has apply(), tick(), ended() and status() as a Game has.
template <typename Player>
void play_steps(const std::vector<ScriptStep>& steps, Player& player) {
    const Overloaded play{
        [&](Command command) { player.apply(command); },
        [&](Wait wait) {
            for (Tick tick = 0; tick < wait.ticks && !player.ended(); ++tick) player.tick();
        },
        [&](Settle) {
            while (!player.ended() && player.status() == Status::Erasing) player.tick();
        },
    };
    for (const ScriptStep& step : steps) std::visit(play, step);
}

}  // namespace roomfall::formats
