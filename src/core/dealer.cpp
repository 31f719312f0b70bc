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
    for (int i = 0; i < rules.preview; ++i) shown_.push_back(draw());
}

ShapeId Dealer::deal() {
    shown_.push_back(draw());
    const ShapeId first = shown_.front();
    shown_.erase(shown_.begin());
    return first;
}

std::vector<ShapeId> Dealer::possible_next() const {
    if (bag_.empty()) return every_shape();
    std::vector<ShapeId> left = bag_;
    std::sort(left.begin(), left.end());
    return left;
}

ShapeId Dealer::draw() {
    if (!queue_.empty()) return take_last(queue_);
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
