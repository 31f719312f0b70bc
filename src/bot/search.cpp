#include "bot/search.hpp"

#include <cassert>

namespace roomfall::bot {

void Search::start(const Game& game, Nodes limit) {
    Position position = position_of(game, lookahead_.position().repertoire);
    const SearchLimits limits = limits_for(position, skill_, limit);
    // An empty hold is filled at once: it costs nothing, and every later piece has a choice.
    const bool blind_hold = limits.holds && position.can_hold && !position.held && position.pieces.size() == 1 &&
                            position.grid.top() < usable_height(position.rules()) / 2;
    plan_ = blind_hold ? Plan{true, {}, {Command::Hold}} : Plan{};
    stage_ = blind_hold ? Stage::Done : Stage::Choosing;
    lookahead_.start(std::move(position), limits);
}

bool Search::think(Nodes nodes) {
    if (stage_ == Stage::Choosing && lookahead_.advance(nodes)) start_route();
    if (stage_ == Stage::Routing && finder_.advance(nodes)) {
        assert(finder_.route());
        plan_.commands = finder_.route().value_or(Commands{Command::Drop});
        if (plan_.hold) plan_.commands.insert(plan_.commands.begin(), Command::Hold);
        stage_ = Stage::Done;
    }
    return done();
}

void Search::start_route() {
    const Position& position = lookahead_.position();
    plan_.hold = lookahead_.best().hold;
    plan_.cells = lookahead_.best().placement.cells();
    const Shape& shape = position.move_table(position.played(plan_.hold)).shape();
    finder_.start(position.grid, shape, position.rules().kicks, plan_.hold ? shape.spawn : position.pose, plan_.cells);
    stage_ = Stage::Routing;
}

void play_until(Game& game, Search& search, std::int64_t pieces) {
    while (true) {
        while (game.status() == Status::Erasing) game.tick();
        if (game.ended() || game.tally().placed >= pieces) return;
        search.start(game);
        search.think(unlimited);
        for (const Command command : search.plan().commands) game.apply(command);
    }
}

}  // namespace roomfall::bot
