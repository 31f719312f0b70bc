#pragma once

#include "bot/level.hpp"
#include "bot/position.hpp"
#include "bot/survey.hpp"

namespace roomfall::bot {

// How much of the future one search takes in. It is fixed before the search starts.
struct SearchLimits {
    int pieces = 1;    // Placed one after another, all of them known.
    int width = 1;     // Lines of play kept after each.
    int averaged = 0;  // The best lines at the end, which then face each piece that could come next.
    int deepened = 0;  // The best of those, which in a bad position also face the piece after it.
    int replies = 0;   // The most ways to play the first of the two that are followed.
    Risk margin = 0;   // A line that is this much worse than the best is given up.
    bool holds = false;
    Sieve sieve;
    Risk greed = 0;     // The risk worth taking for one unit's points more.
    Risk patience = 0;  // The risk worth taking to save a lone unit for a cross or a larger wave.
    Risk blur = 0;
    Risk ambition = 0;     // The risk worth taking for a step toward a goal that lasting does not bring by itself.
    bool streaks = false;  // Patience is for a feat, since any other erasure ends a run of them.
    Risk relief = 0;       // The risk worth taking to cancel a holed layer.
};

// The widest limits that the skill's effort pays for. Looking ahead costs about `limit` at most.
SearchLimits limits_for(const Position& position, const Skill& skill, Nodes limit = unlimited);

}  // namespace roomfall::bot
