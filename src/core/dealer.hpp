#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/rng.hpp"
#include "core/rules.hpp"

namespace roomfall {

// A shape's place in Game::shapes().
using ShapeId = std::uint16_t;

// The order of the pieces: first a fixed queue, then the randomizer. The preview's length never changes that order.
class Dealer {
public:
    // The randomizer draws from shapes 0 to `shapes` - 1.
    Dealer(const Rules& rules, int shapes, std::uint64_t seed, const std::vector<ShapeId>& queue);

    // Whether a piece limit has been reached.
    bool empty() const { return left_ == 0; }
    // It must not be empty.
    ShapeId deal();
    // The next `count` pieces, or as many as are left, whether they are shown or not.
    std::vector<ShapeId> upcoming(int count) const;
    // Puts `shape` in place of the piece that comes after `place` others.
    void replace(int place, ShapeId shape);
    // The preview, soonest first.
    std::span<const ShapeId> shown() const;
    // The shapes that the first piece past the preview could be, equally likely, for a player who counts the bag.
    // It is in rising order and says nothing of a fixed queue.
    std::vector<ShapeId> possible_next() const;

    friend bool operator==(const Dealer&, const Dealer&) = default;

private:
    ShapeId draw();
    ShapeId draw_at_random();
    std::vector<ShapeId> every_shape() const;

    Randomizer randomizer_;
    int shapes_;
    std::optional<int> left_;  // To be dealt, under a piece limit.
    Rng rng_;
    std::vector<ShapeId> queue_;  // Drawn from the back, as the bag is.
    std::vector<ShapeId> bag_;
    std::vector<ShapeId> shown_;
};

}  // namespace roomfall
