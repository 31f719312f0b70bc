#include "app/screen.hpp"

namespace roomfall::app {

void Screen::change_rules(const LiveRules& live) {
    formats::RulesFile rules = shell_.chosen_rules;
    rules.rules.live = live;
    shell_.choose(std::move(rules));
}

}  // namespace roomfall::app
