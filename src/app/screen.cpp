#include "app/screen.hpp"

#include "app/play_screen.hpp"

namespace roomfall::app {

void Screen::change_rules(const LiveRules& live) {
    formats::RulesFile rules = shell_.chosen_rules;
    rules.rules.live = live;
    shell_.choose(std::move(rules));
}

void Screen::start(const formats::RulesFile& file) {
    // The new game replaces the saved one only if that is the game in play, which the panel has asked about.
    if (rules().live == nullptr) {
        leave();
        shell_.saved.leave_for_later();
    }
    shell_.choose(file);
    start_game(shell_, file);
}

}  // namespace roomfall::app
