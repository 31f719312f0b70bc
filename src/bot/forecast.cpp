#include "bot/forecast.hpp"

#include <algorithm>
#include <numeric>

namespace roomfall::bot {

void Forecast::start(const Task& task) {
    task_ = task;
    plies_.resize(std::max<std::size_t>(plies_.size(), task.pieces), {*task.grid});
    plies_[0].grid = *task.grid;
    plies_[0].pieces = task.position->unseen;
    if (task.held) plies_[0].pieces.push_back(*task.held);
    // What is left in a bag after the first piece is not worth working out.
    for (int depth = 1; depth < task.pieces; ++depth) {
        plies_[depth].pieces.resize(task.position->repertoire->dealt_shapes());
        std::iota(plies_[depth].pieces.begin(), plies_[depth].pieces.end(), ShapeId{0});
    }
    for (Ply& ply : plies_) ply.outcomes.clear();
    depth_ = 0;
    start_piece();
}

bool Forecast::advance(Evaluator& evaluator, Nodes& budget) {
    const auto visit = [&](const Placement& placement, const Verdict& verdict) { note(placement, verdict.risk); };
    while (depth_ >= 0) {
        if (surveying_ && !survey_.advance(evaluator, budget, visit)) return false;
        surveying_ = false;
        if (plies_[depth_].replies.empty()) {
            end_piece();
        } else {
            follow_reply(budget);
        }
    }
    return true;
}

void Forecast::start_piece() {
    Ply& ply = plies_[depth_];
    ply.best = task_.loss;
    ply.replies.clear();
    const MoveTable& piece = task_.position->move_table(ply.pieces[ply.outcomes.size()]);
    surveying_ = can_appear(ply.grid, piece.shape());
    if (surveying_) survey_.start({&ply.grid, &piece, piece.shape().spawn, nullptr, task_.sieve});
}

void Forecast::note(const Placement& placement, Risk risk) {
    Ply& ply = plies_[depth_];
    if (is_last(depth_)) {
        ply.best = std::min(ply.best, risk);
        return;
    }
    if (is_lost(risk)) return;
    std::vector<Reply>& replies = ply.replies;
    const auto no_worse = [&](const Reply& reply) { return reply.risk <= risk; };
    replies.insert(std::find_if(replies.begin(), replies.end(), no_worse), {risk, placement});
    while (std::ssize(replies) > task_.replies || replies.front().risk > replies.back().risk + task_.margin) {
        replies.erase(replies.begin());
    }
}

void Forecast::follow_reply(Nodes& budget) {
    Ply& ply = plies_[depth_];
    Grid& after = plies_[++depth_].grid;
    after = ply.grid;
    lock(after, ply.replies.back().placement, task_.position->rules(), task_.position->live);
    budget -= pass_cost(after.size().columns());
    ply.replies.pop_back();
    start_piece();
}

void Forecast::end_piece() {
    Ply& ply = plies_[depth_];
    ply.outcomes.push_back(ply.best);
    if (ply.outcomes.size() < ply.pieces.size()) return start_piece();

    if (task_.held) {
        const Risk instead = ply.outcomes.back();
        ply.outcomes.pop_back();
        for (Risk& outcome : ply.outcomes) outcome = std::min(outcome, instead);
    }
    risk_ = average_risk(ply.outcomes);
    ply.outcomes.clear();
    if (--depth_ >= 0) plies_[depth_].best = std::min(plies_[depth_].best, risk_);
}

}  // namespace roomfall::bot
