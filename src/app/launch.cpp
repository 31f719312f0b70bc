#include "app/launch.hpp"

namespace roomfall::app {

std::optional<Route> route_for(const Launch& wanted, Services& services) {
    const formats::RulesFile& rules = wanted.rules ? *wanted.rules : services.profile.chosen_rules();
    services.first_seed = wanted.seed;
    services.shared.games().keep_seed(wanted.seed);
    if (wanted.invitation) return route::GoOnline{wanted.invitation};
    if (wanted.demo && wanted.script) return route::ShowDemo{formats::run_script(*wanted.script), wanted.script->look};
    if (wanted.demo) return route::ShowDemo{Game(rules.setup(services.next_seed())), rules.look};
    if (wanted.script && wanted.script->challenge) return route::Challenge{*wanted.script};
    if (wanted.script) return route::Start{play::Plan::from_file(*wanted.script)};
    if (!wanted.rules) return std::nullopt;

    for (const play::SavedGame& saved : services.profile.sessions.saved()) {
        const Setup& setup = saved.record.setup;
        const bool plain = saved.record.summary.occasion == formats::Occasion{} && !setup.prepared();
        if (!wanted.continues || !plain || rules.is_stage() || setup.rules != rules.rules ||
            wanted.seed.value_or(setup.seed) != setup.seed)
            continue;
        services.first_seed.reset();
        return route::Continue{saved.id};
    }
    return route::Start{play::Plan::game(rules, services.next_seed())};
}

}  // namespace roomfall::app
