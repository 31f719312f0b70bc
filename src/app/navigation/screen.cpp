#include "app/navigation/screen.hpp"

namespace roomfall::app {

Route route_to_puzzle(const play::SessionManager& sessions, const formats::Script& puzzle) {
    play::Plan plan = play::Plan::puzzle(puzzle);
    for (const play::SavedGame& saved : sessions.saved()) {
        if (saved.record.summary.occasion == plan.occasion) return route::Continue{saved.id};
    }
    return route::Start{std::move(plan)};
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
