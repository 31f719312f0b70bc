#include "bot/packer.hpp"

#include <algorithm>
#include <utility>

namespace roomfall::bot {
namespace {

constexpr Nodes start_for_drops = 600'000;
constexpr Nodes short_try = 100'000;
constexpr std::uint64_t short_tries = 60;

// Odd, so that its multiples go through every choice of holds, but with each very unlike the last.
constexpr std::uint64_t holds_stride = 0x9e3779b97f4a7c15;

bool lie_alike(const MoveTable& a, const MoveTable& b) {
    return a.forms().size() == b.forms().size() &&
           std::all_of(a.forms().begin(), a.forms().end(),
                       [&](const Form& form) { return form_like(b, form) != nullptr; });
}

bool any_alike(const PuzzleProblem& problem, const std::vector<ShapeId>& shapes) {
    for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
        const auto alike = [&](ShapeId other) {
            return lie_alike(problem.move_table(*shape), problem.move_table(other));
        };
        if (std::any_of(shapes.begin(), shape, alike)) return true;
    }
    return false;
}

}  // namespace

Packer::Packer(const PuzzleProblem& problem, PackingBox box)
    : problem_(&problem), box_(std::move(box)), assembler_(problem, box_) {
    const std::optional<Order> plain = order_with(0);
    if (!plain) return;
    const auto pieces = static_cast<int>(plain->shapes.size());
    if (problem.rules().hold) every_hold_ = layers_below(std::min(pieces, problem.pieces() - 1));
    lanes_.push_back({Ordering::Drops});
    lanes_.push_back({Ordering::Tucks, start_for_drops});
    lanes_.push_back({.ordering = Ordering::Tucks, .spent = start_for_drops, .restless = true});
    if (every_hold_ != 0 || any_alike(problem, plain->shapes)) lanes_.push_back({Ordering::None, start_for_drops});
}

// If any piece could be spared, it might be put anywhere; and once layers go, a piece may lie on both sides of them.
bool Packer::conclusive() const {
    const PuzzleProblem& problem = *problem_;
    if (problem.live().kill.any() || !problem.exact() || problem.pieces() > max_horizon) return false;
    if (problem.game().allows(Command::Freeze)) return false;  // Its end puts the piece in play back.
    const Supply all = problem.supply(problem.first_hand(), problem.pieces());
    return std::all_of(all.shapes.begin(), all.shapes.end(),
                       [&](ShapeId shape) { return all.cubes - problem.cubes_of(shape) < box_.gaps(); });
}

bool Packer::advance(Nodes& budget) {
    while (budget > 0 && !lanes_.empty()) {
        if (!assembling_) {
            const auto behind = [](const Lane& a, const Lane& b) { return a.spent < b.spent; };
            turn_ = static_cast<std::size_t>(std::min_element(lanes_.begin(), lanes_.end(), behind) - lanes_.begin());
        }
        Lane& lane = lanes_[turn_];
        const Nodes before = budget;
        const bool goes_on = work_on(lane, budget);
        lane.spent += before - budget;
        if (goes_on) continue;
        if (win().empty() && !lane.complete()) {
            lanes_.erase(lanes_.begin() + static_cast<std::ptrdiff_t>(turn_));
        } else {
            lanes_.clear();
        }
    }
    return lanes_.empty();
}

// None if those holds are not allowed or change nothing, or if the pieces are too few.
std::optional<Packer::Order> Packer::order_with(Holds holds) const {
    if ((holds & 1) != 0 && !problem_->game().can_hold()) return std::nullopt;
    Order order{.waste = -box_.gaps()};
    for (std::optional<Hand> hand = problem_->first_hand(); order.waste < 0; holds >>= 1) {
        if (hand && (holds & 1) != 0) hand = hand->held == hand->piece ? std::nullopt : problem_->after_hold(*hand);
        if (!hand || std::ssize(order.shapes) == max_horizon) return std::nullopt;
        order.shapes.push_back(hand->piece);
        order.waste += problem_->cubes_of(hand->piece);
        hand = problem_->after_lock(*hand);
    }
    return order;
}

// Says whether the lane has more to do.
bool Packer::work_on(Lane& lane, Nodes& budget) {
    if (assembling_) {
        assembling_ = !assembler_.advance(budget);
        return win().empty();
    }
    if (lane.tiler) {
        const Tiler::Progress progress = lane.tiler->advance(budget);
        assembling_ = progress == Tiler::Progress::Found;
        if (assembling_) assembler_.start(lane.tiler->tiling());
        const bool stale = lane.restless && lane.spent - lane.spent_before_try > short_try;
        if (progress == Tiler::Progress::Exhausted || stale) lane.tiler.reset();
    } else if (lane.order) {
        prepare(lane, *lane.order, budget);
    } else {
        budget -= 4;
        return begin_try(lane);
    }
    return true;
}

// With the next choice of holds, if it has any left.
bool Packer::begin_try(Lane& lane) const {
    const std::uint64_t last = lane.restless ? short_tries : lane.ordering == Ordering::None ? 0 : every_hold_;
    if (lane.tries > last) return false;
    lane.order = order_with(lane.tries++ * holds_stride & every_hold_);
    lane.spent_before_try = lane.spent;
    return true;
}

// Lists the spots of one more piece, or starts the search if it has them all.
void Packer::prepare(Lane& lane, const Order& order, Nodes& budget) {
    for (const ShapeId shape : order.shapes) {
        if (spots_.try_emplace(shape, *problem_, box_, shape, budget).second) return;
    }
    budget -= 10 * std::ssize(order.shapes);
    lane.tiler.emplace(box_.all(), lane.ordering == Ordering::None ? parts_by_shape(order) : parts_in_order(order),
                       order.waste, lane.ordering, ++seed_);
    lane.order.reset();
}

// While nothing is erased, a piece must leave room for each later one to appear, and must not lose the game.
std::vector<Part> Packer::parts_in_order(const Order& order) {
    const Rules& rules = problem_->rules();
    Gaps top_layer;
    box_.all().for_each([&](int gap) {
        if (rules.top_out == TopOut::Layer && box_.cell(gap).y == rules.size.height - 1) top_layer |= Gaps::only(gap);
    });
    std::vector<Part> parts(order.shapes.size());
    Gaps barred;
    for (std::size_t i = parts.size(); i-- > 0;) {
        parts[i] = {&spots_.at(order.shapes[i]), 1, barred};
        const Shape& shape = problem_->move_table(order.shapes[i]).shape();
        if (!problem_->live().kill.any()) barred |= top_layer | box_.among(shape.cells(shape.spawn));
    }
    return parts;
}

std::vector<Part> Packer::parts_by_shape(const Order& order) {
    std::vector<Part> parts;
    for (const ShapeId shape : order.shapes) {
        const auto alike = std::find_if(parts.begin(), parts.end(), [&](const Part& part) {
            return lie_alike(part.spots->piece(), problem_->move_table(shape));
        });
        if (alike == parts.end()) {
            parts.push_back({&spots_.at(shape)});
        } else {
            ++alike->copies;
        }
    }
    return parts;
}

}  // namespace roomfall::bot
