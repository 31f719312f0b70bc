#include "bot/solver.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace roomfall::bot {
namespace {

// Work is done in steps of this size, whatever the slices are.
constexpr Nodes solver_step = 250;
// The most that is spent on a win being the shortest.
constexpr Nodes deepening_limit = 300'000;

void wait_out_fades(Game& game) {
    while (game.status() == Status::Erasing) game.tick();
}

void carry_out(const Commands& commands, Game& game) {
    for (const Command command : commands) game.apply(command);
    wait_out_fades(game);
}

}  // namespace

void Solver::start(const Game& game, Nodes limit) {
    limit_ = limit;
    spent_ = 0;
    credit_ = 0;
    solution_ = {};
    line_.clear();
    packer_.reset();
    wait_out_fades(game_.emplace(game));
    if (game_->ended()) return finish(game_->win() != nullptr ? Solved::Found : Solved::Impossible);
    if (!game.rules().goal.set()) return finish(Solved::GaveUp);
    if (Game thawed = *game_; thawed.freeze().on()) {
        carry_out({Command::Freeze}, thawed);
        if (thawed.win() != nullptr) {
            solution_.moves = {{.commands = {Command::Freeze}}};
            return finish(Solved::Found);
        }
    }
    prover_ = std::make_unique<Prover>(*game_);
    prover_->start(horizon_ = 1);
    stage_ = Stage::Deepening;
    if (std::optional<PackingBox> box = PackingBox::of(prover_->problem())) {
        packer_ = std::make_unique<Packer>(prover_->problem(), std::move(*box));
        // Every win is then a packing, and as short as any other.
        if (packer_->conclusive()) start_packing();
    }
}

bool Solver::think(Nodes nodes) {
    assert(stage_ != Stage::Idle);
    if (done()) return true;
    for (credit_ += nodes; credit_ > 0 && !done();) {
        Nodes budget = solver_step;
        step(budget);
        credit_ -= solver_step - budget;
        spent_ += solver_step - budget;
    }
    return done();
}

void Solver::step(Nodes& budget) {
    if (stage_ == Stage::Routing) {
        route(budget);
    } else if (spent_ >= limit_) {
        finish(Solved::GaveUp);
    } else if (stage_ == Stage::Playing) {
        play(budget);
    } else if (stage_ == Stage::Packing) {
        pack(budget);
    } else if (stage_ == Stage::Deepening && spent_ >= std::min(deepening_limit, limit_ / 4)) {
        bot_.start(*game_);
        stage_ = Stage::Playing;
    } else {
        prove(budget);
    }
}

void Solver::prove(Nodes& budget) {
    if (!prover_->advance(budget)) return;
    if (!prover_->win().empty()) {
        start_routing(prover_->win());
    } else if (!prover_->cut_short()) {
        finish(prover_->problem().exact() ? Solved::Impossible : Solved::GaveUp);
    } else if (horizon_ < std::min(prover_->problem().pieces(), max_horizon)) {
        prover_->start(++horizon_);
    } else if (stage_ == Stage::Deepening) {
        bot_.start(*game_);
        stage_ = Stage::Playing;
    } else {
        finish(Solved::GaveUp);
    }
}

void Solver::play(Nodes& budget) {
    if (!bot_.think(std::exchange(budget, 0))) return;
    const Plan& plan = bot_.plan();
    // The bot may start a Freeze or hold first, and choose a place once it has seen what comes of that.
    if (line_.empty() || !line_.back().cells.empty()) line_.emplace_back();
    line_.back().hold = line_.back().hold || plan.hold;
    if (plan.commands.front() == Command::Freeze) line_.back().freeze_before = true;
    line_.back().cells = plan.cells;
    carry_out(plan.commands, *game_);
    if (game_->win() != nullptr) {
        start_routing(line_);
    } else if (game_->ended() || spent_ >= limit_ / 2) {
        start_packing();
    } else {
        bot_.start(*game_);
    }
}

void Solver::start_packing() {
    if (!packer_) return start_exhausting();
    packing_limit_ = packer_->conclusive() ? limit_ : std::midpoint(spent_, limit_);
    stage_ = Stage::Packing;
}

void Solver::pack(Nodes& budget) {
    if (!packer_->advance(budget)) {
        if (spent_ >= packing_limit_) start_exhausting();
    } else if (!packer_->win().empty()) {
        start_routing(packer_->win());
    } else if (packer_->conclusive()) {
        finish(Solved::Impossible);
    } else {
        start_exhausting();
    }
}

// With no end to the pieces, the deepening goes on instead.
void Solver::start_exhausting() {
    packer_.reset();
    const int pieces = prover_->problem().pieces();
    if (pieces > horizon_ && pieces <= max_horizon) prover_->start(horizon_ = pieces);
    stage_ = Stage::Exhausting;
}

void Solver::start_routing(std::vector<Target> line) {
    line_ = std::move(line);
    game_ = prover_->problem().game();
    stage_ = Stage::Routing;
    aim();
}

void Solver::aim() {
    const Target& target = line_[solution_.moves.size()];
    if (target.freeze_before) game_->apply(Command::Freeze);
    if (target.hold) game_->apply(Command::Hold);
    finder_.start(*game_, target.cells);
}

void Solver::route(Nodes& budget) {
    if (!finder_.advance(budget)) return;
    budget = std::min<Nodes>(budget, 0);
    const Target& target = line_[solution_.moves.size()];
    Plan plan{target.hold, target.cells, finder_.route().value_or(Commands{Command::Drop})};
    carry_out(plan.commands, *game_);
    if (target.freeze_after && game_->freeze().on()) carry_out({plan.commands.emplace_back(Command::Freeze)}, *game_);
    if (plan.hold) plan.commands.insert(plan.commands.begin(), Command::Hold);
    if (target.freeze_before) plan.commands.insert(plan.commands.begin(), Command::Freeze);
    solution_.moves.push_back(std::move(plan));
    if (!game_->ended() && solution_.moves.size() < line_.size()) return aim();
    // The game itself has the last word. Only holed layers that rise can make it disagree.
    assert(game_->win() != nullptr || game_->setup().versus || game_->rules().rise_seconds > 0);
    finish(game_->win() != nullptr ? Solved::Found : Solved::GaveUp);
}

void Solver::finish(Solved verdict) {
    solution_.verdict = verdict;
    if (verdict != Solved::Found) solution_.moves.clear();
    packer_.reset();
    prover_.reset();
    stage_ = Stage::Done;
}

}  // namespace roomfall::bot
