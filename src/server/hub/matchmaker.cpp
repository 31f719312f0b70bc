#include "server/hub/matchmaker.hpp"

#include <algorithm>

#include "bot/level.hpp"

namespace roomfall::server {
namespace {

// A newcomer's 1500 gives level 2.
int bot_for(double rating) {
    return std::clamp(static_cast<int>((rating - 1000) / 200), bot::levels.low, bot::levels.high);
}

}  // namespace

void Matchmaker::add(Visitor visitor, Seconds now) {
    const auto lower = [&](const Seeker& each) { return each.rating() <= visitor.player.rating.value; };
    const auto place = std::partition_point(seekers_.begin(), seekers_.end(), lower);
    seekers_.insert(place, {std::move(visitor), now});
}

std::optional<Visitor> Matchmaker::remove(PlayerId player) {
    const auto found = std::find_if(seekers_.begin(), seekers_.end(),
                                    [player](const Seeker& each) { return each.visitor.player.id == player; });
    if (found == seekers_.end()) return std::nullopt;
    Visitor visitor = std::move(found->visitor);
    seekers_.erase(found);
    return visitor;
}

std::optional<std::array<Visitor, 2>> Matchmaker::take_pair(Seconds now) {
    const auto gap = [](auto lower) { return std::next(lower)->rating() - lower->rating(); };
    auto best = seekers_.end();
    for (auto lower = seekers_.begin(); seekers_.end() - lower >= 2; ++lower) {
        const Seconds waited = now - std::min(lower->since, std::next(lower)->since);
        if (gap(lower) > first_window + widening_a_second * waited.count()) continue;
        if (best == seekers_.end() || gap(lower) < gap(best)) best = lower;
    }
    if (best == seekers_.end()) return std::nullopt;
    std::array pair{std::move(best->visitor), std::move(std::next(best)->visitor)};
    seekers_.erase(best, best + 2);
    return pair;
}

void Matchmaker::offer_bots(Seconds now) {
    for (Seeker& each : seekers_) {
        if (now - each.since >= wait_for_a_bot && !std::exchange(each.offered, true))
            each.visitor.tell(online::reply::Seeking{bot_for(each.rating())});
    }
}

}  // namespace roomfall::server
