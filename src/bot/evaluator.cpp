#include "bot/evaluator.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

// A net's risks are chances, and a loss is a risk of zero.
constexpr Risk worrying_chance = -21 * doubling / 2;  // One in 1,400.
constexpr Risk alarming_chance = worrying_chance + doubling;

// Keeps the sums of the tallest, most ragged rooms clear of the risks that mean a loss.
constexpr Risk bounded(Risk risk) { return std::clamp(risk, -loss_risk / 4, loss_risk / 4); }

int spawn_layer(const Shape& shape) {
    return shape.spawn.origin.y + shape.orientations[shape.spawn.orientation].box.low.y;
}

}  // namespace

Evaluator::Evaluator(const Model& model, const Rules& rules, const LiveRules& live, Reach reach)
    : rules_(&rules), live_(live), reach_(reach), after_(rules.size) {
    if (is_narrow(model.family)) {
        net_.emplace(model, usable_height(rules), reach);
        worrying_ = worrying_chance;
        alarming_ = alarming_chance;
    } else {
        surface_after_ = surface_.emplace(model, rules.size, usable_height(rules), live.kill);
        worrying_ = surface_->look_at(after_) + model.careless;  // One careless move worse than an empty room.
        alarming_ = worrying_;
    }
}

Nodes Evaluator::look_at(const Grid& grid) {
    grid_ = &grid;
    top_ = grid.top();
    if (net_) {
        pit_ = pit_of(grid);
        return 0;
    }
    surface_->look_at(grid);
    erasure_due_ = find_erasure(grid, live_.kill, live_.erase_order).has_value();
    return pass_cost(2 * grid.size().columns());
}

Verdict Evaluator::weigh(const Placement& placement, const Shape* next) {
    if (net_) return weigh_in_pit(placement, next);
    if (erasure_due_) return weigh_whole(placement, next);
    const int top = std::max(top_, placement.corner.y + placement.form->size.y);
    if (completes_a_unit(*grid_, placement, live_.kill)) return weigh_whole(placement, next);

    bool lost = tops_out(placement, top, *rules_);
    Nodes cost = 1 + static_cast<Nodes>(placement.form->rim.size()) / 16;
    if (!lost && next != nullptr && top > spawn_layer(*next)) {
        after_ = *grid_;
        lock(after_, placement, *rules_, {.kill = {.x = false}});
        lost = !can_appear(after_, *next);
        cost += rules_->size.columns() / 128;
    }
    return {bounded(surface_->risk_with(placement)) + (lost ? loss_risk : 0), 0, 0, cost};
}

Verdict Evaluator::weigh_in_pit(const Placement& placement, const Shape* next) {
    const Cell corner = placement.corner;
    Pit pit = pit_;
    for (const Post& post : placement.form->posts) {
        pit[(corner.z + post.z) * pit_side + corner.x + post.x] |= post.cubes << corner.y;
    }
    const int top = std::max(top_, corner.y + placement.form->size.y);
    if (full_layers(pit) != 0 || (next != nullptr && top > spawn_layer(*next))) return weigh_whole(placement, next);
    return {net_->risk(pit) + (tops_out(placement, top, *rules_) ? loss_risk : 0)};
}

Verdict Evaluator::weigh_whole(const Placement& placement, const Shape* next) {
    after_ = *grid_;
    const Outcome outcome = lock(after_, placement, *rules_, live_);
    const bool lost = outcome.lost || (next != nullptr && !can_appear(after_, *next));
    Verdict verdict{.risk = lost ? loss_risk : 0,
                    .units = outcome.units,
                    .premium = outcome.premium,
                    .feat = outcome.feat,
                    .attack = outcome.attack,
                    .for_goal = outcome.for_goal};
    if (net_) verdict.risk += net_->risk(pit_of(after_));
    if (surface_after_) {
        verdict.risk += bounded(surface_after_->look_at(after_));
        verdict.cost = pass_cost(4 * rules_->size.columns()) + outcome.units;
    }
    return verdict;
}

// A surface's risks hold only up to a constant in rooms other than its lesson's.
Risk Evaluator::loss_beside(Risk risk) const { return net_ ? std::max(0, risk + 2 * doubling) : risk + 10 * doubling; }

}  // namespace roomfall::bot
