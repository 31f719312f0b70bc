#include "bot/search.hpp"

#include <cassert>

namespace roomfall::bot {
namespace {

// A Freeze that waits is charge that is wasted, so there must be a reason to wait.
bool worth_freezing(const Game& game, const Skill& skill) {
    if (!game.freeze().charged(game.rules())) return false;
    // A Freeze is one erasure, however much it holds.
    const GoalKind goal = game.rules().goal.kind;
    if (goal == GoalKind::Cross || goal == GoalKind::Combo || goal == GoalKind::Chains || goal == GoalKind::Dig)
        return false;
    const Grid& grid = game.grid();
    const bool high = 2 * grid.top() > grid.size().height;
    if (high || !game.live().kill.plane || !(skill.times_freeze || goal == GoalKind::Planes)) return true;
    // A layer with a hole in it will be no plane.
    const auto holed = [](Column column) { return covered_holes(column) != 0; };
    return std::none_of(grid.columns().begin(), grid.columns().end(), holed);
}

}  // namespace

void Search::start(const Game& game, Nodes limit) {
    Position position = position_of(game, lookahead_.position().repertoire);
    const SearchLimits limits = limits_for(position, skill_, limit);
    // An empty hold is filled at once: it costs nothing, and every later piece has a choice.
    const bool blind_hold = limits.holds && position.can_hold && !position.held && position.pieces.size() == 1 &&
                            position.grid.top() < usable_height(position.rules()) / 2;
    plan_ = blind_hold ? Plan{true, {}, {Command::Hold}} : Plan{};
    if (worth_freezing(game, skill_)) plan_ = {.commands = {Command::Freeze}};
    stage_ = plan_.commands.empty() ? Stage::Choosing : Stage::Done;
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
