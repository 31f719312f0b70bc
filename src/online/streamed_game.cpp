#include "online/streamed_game.hpp"

#include <algorithm>
#include <bit>

namespace roomfall::online {

Events StreamedGame::apply(Command command) {
    if (commands_left_ == 0) return {};
    const int before = step_count();
    Events events = game_.apply(command);
    commands_left_ -= step_count() - before;
    return counting_sent(std::move(events));
}

Events StreamedGame::tick() {
    commands_left_ = std::min(commands_left_ + commands_a_tick, commands_at_once);
    return counting_sent(game_.tick());
}

Events StreamedGame::play(const formats::Step& step) {
    if (const auto* call = std::get_if<Call>(&step.action)) return obey(*call);
    return apply(std::get<Command>(step.action));
}

void StreamedGame::play_to(std::span<const formats::Step> steps, Tick until) {
    const auto tick_to = [this](Tick tick) {
        while (ticks() < tick && !ended()) this->tick();
    };
    for (const formats::Step& step : steps.subspan(std::min(steps.size(), this->steps().size()))) {
        if (step.tick > until) break;
        tick_to(step.tick);
        play(step);
    }
    tick_to(until);
}

std::int64_t StreamedGame::check() const {
    std::uint64_t digest = 0;
    const auto add = [&](auto number) {
        digest = (std::rotl(digest, 23) ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
    };
    add(game().tally().score);
    add(game().tally().placed);
    add(game().siege().threatening());
    if (const Piece* piece = game().piece()) {
        const Cell at = piece->pose.origin;
        for (const int number : {int{piece->shape}, int{piece->pose.orientation}, at.x, at.y, at.z}) add(number);
    }
    for (const Column column : game().grid().columns()) add(column);
    return static_cast<std::int64_t>(digest >> 33);
}

Events StreamedGame::counting_sent(Events events) {
    for (const Event& event : events) {
        if (const auto* answered = std::get_if<event::Answered>(&event)) sent_ += answered->sent;
    }
    return events;
}

}  // namespace roomfall::online
