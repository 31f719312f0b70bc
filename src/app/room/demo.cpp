#include "app/room/demo.hpp"

#include "bot/player.hpp"

namespace roomfall::app {
namespace {

constexpr int ticks_before_again = 2 * ticks_per_second;

play::Round demo_round(const Game& start) {
    const play::source::Bot bot{bot::strongest_level,
                                std::make_shared<bot::Player>(bot::strongest_level, bot::watchable_pace)};
    return {start, {bot}, play::Keep::Nothing};
}

}  // namespace

Demo::Demo(Presentation& presentation, const Game& start, const formats::RulesLook& look)
    : round_(demo_round(start)), view_(presentation, start.rules().size, look) {}

void Demo::tick() {
    if (round_.ended() && ++ticks_since_end_ >= ticks_before_again) {
        round_ = demo_round(Game(Setup{game().rules(), game().setup().seed + 1}));
        view_.forget_motion();
        ticks_since_end_ = 0;
    }
    round_.advance();
    view_.notice(round_.take_events(0), game());
}

}  // namespace roomfall::app
