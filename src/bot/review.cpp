#include "bot/review.hpp"

#include <algorithm>
#include <cstdlib>

namespace roomfall::bot {
namespace {

// A smaller difference is within the bot's own doubt.
constexpr int least_cost = 20;

// What a person would see of a move.
struct Aftermath {
    int units = 0;
    int holes = 0;
    int steps = 0;
    int top = 0;  // Of the piece.
};

int holes_in(const Grid& grid) {
    int holes = 0;
    for (const Column column : grid.columns()) holes += cube_count(covered_holes(column));
    return holes;
}

Aftermath aftermath_of(const Position& position, const Placement& placement) {
    Grid grid = position.grid;
    Aftermath after{.units = lock(grid, placement, position.rules(), position.live).units,
                    .holes = holes_in(grid),
                    .top = placement.corner.y + placement.form->size.y};
    for (int z = 0; z < grid.size().depth; ++z) {
        for (int x = 0; x < grid.size().width; ++x) {
            const int height = stack_height(grid.column(x, z));
            if (x > 0) after.steps += std::abs(height - stack_height(grid.column(x - 1, z)));
            if (z > 0) after.steps += std::abs(height - stack_height(grid.column(x, z - 1)));
        }
    }
    return after;
}

std::pair<Fault, int> find_fault(const Position& position, const Placement& played, const Placement& better) {
    const Aftermath ours = aftermath_of(position, played);
    const Aftermath theirs = aftermath_of(position, better);
    const int covered = ours.holes - std::max(theirs.holes, holes_in(position.grid));
    if (covered > 0) return {Fault::CoversHoles, covered};
    if (ours.units < theirs.units) return {Fault::MissesErasure, theirs.units - ours.units};
    if (ours.holes > theirs.holes) return {Fault::LeavesHoles, ours.holes - theirs.holes};
    if (ours.top > theirs.top) return {Fault::BuildsHigh, ours.top - theirs.top};
    if (ours.steps > theirs.steps) return {Fault::Roughens, ours.steps - theirs.steps};
    return {Fault::HindersNextPieces, 0};
}

std::optional<Placement> placement_on(const MoveTable& piece, const Cells& cells) {
    if (cells.empty()) return std::nullopt;
    const Cells cubes = normalised(cells);
    for (const Form& form : piece.forms()) {
        if (form.cubes == cubes) return Placement{&form, bounds(cells).low};
    }
    return std::nullopt;
}

}  // namespace

void Review::add(const Game& appeared, const Cells& cells, bool held) {
    if (appeared.piece() == nullptr || (held && !appeared.can_hold())) return;
    // A hold that brought out an unseen piece was a gamble: the move is judged from after it.
    const bool blind = held && !appeared.held() && appeared.next().empty();
    std::optional<Game> swapped;
    if (blind) swapped.emplace(appeared).apply(Command::Hold);
    const Game& game = swapped ? *swapped : appeared;
    if (game.piece() == nullptr) return;

    Position position = position_of(game, repertoire_);
    repertoire_ = position.repertoire;
    const bool hold = held && !blind;
    const std::optional<Placement> placement = placement_on(position.move_table(position.played(hold)), cells);
    if (!placement) return;
    waiting_.push_back({std::move(position), appeared.ticks(), {hold, *placement}, held});
    ++added_;
}

bool Review::think(Nodes nodes) {
    while (!waiting_.empty() && nodes > 0) {
        if (stage_ == Stage::Between) start_next();
        if (!lookahead_.advance(nodes)) break;
        const Played& played = waiting_.front();
        if (stage_ == Stage::BestMove && lookahead_.best() != played.move) {
            best_ = lookahead_.best();
            best_risk_ = lookahead_.risk();
            lookahead_.start_in_full(played.position, limits_, played.move);
            stage_ = Stage::PlayedMove;
            continue;
        }
        if (stage_ == Stage::PlayedMove && lookahead_.found()) compare();
        waiting_.pop_front();
        stage_ = Stage::Between;
    }
    return waiting_.empty();
}

void Review::start_next() {
    const Position& position = waiting_.front().position;
    // A person is held to the piece in play and the next, not to a line that only a search would find.
    Skill skill = skill_of(strongest_level);
    skill.preview = 1;
    skill.greedy = false;
    skill.full_effort = skill.full_effort / 2;
    limits_ = limits_for(position, skill);
    lookahead_.start_in_full(position, limits_);
    stage_ = Stage::BestMove;
}

void Review::compare() {
    const Played& played = waiting_.front();
    if (is_lost(best_risk_)) return;
    const bool loses = is_lost(lookahead_.risk());
    const std::int64_t percent =
        (std::int64_t{lookahead_.risk()} - best_risk_) * 100 / played.position.model(Reach::Tucks).careless;
    const int cost = loses ? losing_cost : static_cast<int>(std::min<std::int64_t>(percent, losing_cost - 1));
    if (cost < least_cost) return;

    const bool blind_hold = played.held && !played.move.hold;
    Mistake mistake{.piece = played.position.placed + 1,
                    .tick = played.tick,
                    .played = played.move.placement.cells(),
                    .played_hold = played.held,
                    .better = best_.placement.cells(),
                    .better_hold = best_.hold || blind_hold,
                    .cost = cost,
                    .fault = Fault::Loses};
    if (!loses)
        std::tie(mistake.fault, mistake.amount) = find_fault(played.position, played.move.placement, best_.placement);
    const auto cheaper = [&](const Mistake& other) { return other.cost < cost; };
    mistakes_.insert(std::find_if(mistakes_.begin(), mistakes_.end(), cheaper), std::move(mistake));
    if (static_cast<int>(mistakes_.size()) > most_mistakes_) mistakes_.pop_back();
}

}  // namespace roomfall::bot
