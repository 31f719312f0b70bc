#pragma once

#include "bot/quest.hpp"

namespace roomfall::bot {

// False only if `supply` cannot reach the goal from `situation`, wherever its pieces go. Its cost is taken from
// `budget`.
bool has_hope(const Quest& quest, const Situation& situation, const Supply& supply, Nodes& budget);

}  // namespace roomfall::bot
