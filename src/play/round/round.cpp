#include "play/round/round.hpp"

#include <algorithm>
#include <iterator>

#include "bot/player.hpp"
#include "core/referee.hpp"
#include "play/round/recorded_game.hpp"

namespace roomfall::play {

Round::Round(const Game& start, std::vector<CommandSource> sources, Keep keep, Referee referee)
    : games_(sources.size(), RecordedGame(start, keep)),
      sources_(std::move(sources)),
      events_(games_.size()),
      referee_(referee) {}

Tick Round::ticks() const {
    Tick most = 0;
    for (const RecordedGame& game : games_) most = std::max(most, game.game().ticks());
    return most;
}

int Round::players_out() const {
    return static_cast<int>(
        std::count_if(games_.begin(), games_.end(), [](const RecordedGame& game) { return game.ended(); }));
}

std::optional<int> Round::next_to_step() const {
    for (int player = 0; player < players(); ++player) {
        const auto* recorded = std::get_if<source::Recorded>(&sources_[player]);
        if (recorded == nullptr || recorded->done == recorded->steps.size()) continue;
        const RecordedGame& game = games_[player];
        if (recorded->steps[recorded->done].tick <= game.game().ticks() && !game.ended()) return player;
    }
    return std::nullopt;
}

void Round::advance() {
    const std::optional<int> player = next_to_step();
    if (!player) return tick();
    auto& recorded = std::get<source::Recorded>(sources_[*player]);
    note(*player, games_[*player].play(recorded.steps[recorded.done++]));
}

void Round::tick() {
    for (int player = 0; player < players(); ++player) {
        auto* const bot = std::get_if<source::Bot>(&sources_[player]);
        if (bot == nullptr) continue;
        if (!bot->player) bot->player = std::make_shared<bot::Player>(bot->level);
        for (const Command command : bot->player->commands(games_[player].game()))
            note(player, games_[player].apply(command));
    }
    if (refereed()) {
        std::vector<Game*> games;
        games.reserve(games_.size());
        for (RecordedGame& game : games_) games.push_back(&game.game_);
        referee(games, events_);
    }
    for (int player = 0; player < players(); ++player) note(player, games_[player].tick());
}

void Round::note(int player, Events events) {
    Events& all = events_[player];
    if (all.empty()) {
        all = std::move(events);
    } else {
        std::move(events.begin(), events.end(), std::back_inserter(all));
    }
}

}  // namespace roomfall::play
