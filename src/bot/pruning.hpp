#pragma once

#include "bot/puzzle_problem.hpp"

namespace roomfall::bot {

// False only if `supply` cannot reach the goal from `situation`, wherever its pieces go. Its cost is taken from
// `budget`.
bool may_reach_goal(const PuzzleProblem& problem, const Situation& situation, const Supply& supply, Nodes& budget);

}  // namespace roomfall::bot
