#include "bot/level.hpp"

#include <array>
#include <cassert>

namespace roomfall::bot {
namespace {

struct Level {
    Skill skill;
    Pace pace;
};

constexpr Skill at_a_glance(int blur, bool tucks) {
    return {.blur = blur,
            .tucks = tucks,
            .holds = false,
            .preview = 0,
            .averages = false,
            .greedy = false,
            .times_freeze = false};
}

constexpr std::array<Level, levels.high> all_levels{{
    {at_a_glance(100, false), {.first_wait = 50, .command_wait = 16, .hurries = false}},
    {at_a_glance(45, false), {.first_wait = 34, .command_wait = 12, .hurries = false}},
    {at_a_glance(15, true), {.first_wait = 22, .command_wait = 8, .hurries = false}},
    {{.preview = 1, .averages = false, .calm_effort = 500, .full_effort = 3000, .times_freeze = false},
     {.first_wait = 12, .command_wait = 5}},
    {{.calm_effort = 1200, .full_effort = 14000, .deep_effort = 50000}, {.first_wait = 4, .command_wait = 2}},
}};

const Level& numbered(int level) {
    assert(levels.contains(level));
    return all_levels[level - 1];
}

}  // namespace

Skill skill_of(int level) { return numbered(level).skill; }
Pace pace_of(int level) { return numbered(level).pace; }

}  // namespace roomfall::bot
