#include "core/dealer.hpp"

#include <algorithm>
#include <numeric>

namespace roomfall {
namespace {

ShapeId take_last(std::vector<ShapeId>& shapes) {
    const ShapeId last = shapes.back();
    shapes.pop_back();
    return last;
}

}  // namespace

Dealer::Dealer(const Rules& rules, int shapes, std::uint64_t seed, const std::vector<ShapeId>& queue)
    : randomizer_(rules.randomizer), shapes_(shapes), rng_(seed, Stream::Pieces), queue_(queue.rbegin(), queue.rend()) {
    if (rules.piece_limit > 0) left_ = rules.piece_limit;
    for (int i = 0; i < rules.preview; ++i) shown_.push_back(draw());
}

ShapeId Dealer::deal() {
    assert(!empty());
    if (left_) --*left_;
    shown_.push_back(draw());
    const ShapeId first = shown_.front();
    shown_.erase(shown_.begin());
    return first;
}

std::span<const ShapeId> Dealer::shown() const {
    return {shown_.data(), left_ ? std::min<std::size_t>(*left_, shown_.size()) : shown_.size()};
}

std::vector<ShapeId> Dealer::upcoming(int count) const {
    std::vector<ShapeId> shapes;
    for (Dealer ahead = *this; count > 0 && !ahead.empty(); --count) shapes.push_back(ahead.deal());
    return shapes;
}

void Dealer::replace(int place, ShapeId shape) {
    const auto past_preview = place - std::ssize(shown_);
    while (std::ssize(queue_) <= past_preview) queue_.insert(queue_.begin(), draw_at_random());
    (past_preview < 0 ? shown_[place] : queue_.rbegin()[past_preview]) = shape;
}

std::vector<ShapeId> Dealer::possible_next() const {
    if (bag_.empty()) return every_shape();
    std::vector<ShapeId> left = bag_;
    std::sort(left.begin(), left.end());
    return left;
}

ShapeId Dealer::draw() { return queue_.empty() ? draw_at_random() : take_last(queue_); }

ShapeId Dealer::draw_at_random() {
    if (randomizer_ == Randomizer::Uniform) return static_cast<ShapeId>(rng_.below(shapes_));
    if (bag_.empty()) {
        bag_ = every_shape();
        rng_.shuffle(bag_);
    }
    return take_last(bag_);
}

std::vector<ShapeId> Dealer::every_shape() const {
    std::vector<ShapeId> all(shapes_);
    std::iota(all.begin(), all.end(), ShapeId{0});
    return all;
}

}  // namespace roomfall
