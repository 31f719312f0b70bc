#include "app/screen.hpp"

#include "app/play_screen.hpp"

namespace roomfall::app {

void Screen::change_rules(const LiveRules& live) {
    formats::RulesFile rules = shell_.chosen_rules;
    rules.rules.live = live;
    shell_.choose(std::move(rules));
}

void Screen::start(const formats::RulesFile& file) {
    // The panel has asked about a game in play, but not about one that is only saved.
    if (rules().live == nullptr) {
        leave();
        shell_.saved.leave_for_later();
    }
    shell_.choose(file);
    start_game(shell_, file);
}

}  // namespace roomfall::app
