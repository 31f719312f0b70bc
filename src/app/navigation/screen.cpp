#include "app/navigation/screen.hpp"

#include <utility>

#include "play/round/challenge.hpp"
#include "play/rules/generated.hpp"

namespace roomfall::app {

std::optional<Route> Screen::update() {
    if (!route_) act();
    return std::exchange(route_, std::nullopt);
}

Route route_to_puzzle(const play::SessionManager& sessions, const formats::Script& puzzle) {
    play::Plan plan = play::Plan::puzzle(puzzle);
    for (const play::SavedGame& saved : sessions.saved()) {
        if (saved.record.summary.occasion == plan.occasion) return route::Continue{saved.id};
    }
    return route::Start{std::move(plan)};
}

Route route_to_script(const play::SessionManager& sessions, const formats::Script& script) {
    if (script.challenge) return route::Challenge{script};
    if (script.is_puzzle()) return route_to_puzzle(sessions, script);
    return route::Start{play::Plan::practice(script)};
}

route::Share sharing_of(const formats::Record& record) {
    route::Share share;
    if (std::optional<formats::Script> challenge = play::challenge_of(record))
        share.things.emplace_back(std::move(*challenge));
    share.things.emplace_back(record);
    const std::string& name = record.summary.rules_name;
    const Setup& setup = record.setup;
    if (play::mode_of(setup.rules, record.summary.occasion) == play::Mode::Puzzle) {
        share.things.emplace_back(formats::Script{name, setup, play::numbered(record.look, record.summary.occasion)});
    } else if (!setup.prepared()) {
        share.things.emplace_back(formats::RulesFile{name, setup.rules, record.look});
    }
    return share;
}

std::optional<Route> watch_stored(Services& services, const std::string& id) {
    formats::Result<formats::Record> record = services.profile.scores.load(id);
    if (record) return route::Watch{std::move(*record)};
    services.notifier.report_error(record.error().message);
    return std::nullopt;
}

std::optional<Route> race_stored(Services& services, const std::string& id) {
    formats::Result<formats::Record> record = services.profile.scores.load(id);
    if (record && play::can_race(*record)) return route::Start{play::Plan::race(std::move(*record))};
    services.notifier.report_error(record ? "That game cannot be raced." : record.error().message);
    return std::nullopt;
}

}  // namespace roomfall::app
