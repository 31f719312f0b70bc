#pragma once

#include <map>
#include <optional>
#include <vector>

#include "bot/assembler.hpp"
#include "bot/tiler.hpp"

namespace roomfall::bot {

// Wins a game by packing a box with the first pieces that have cubes enough, in slices.
//
// No one search suits every box, so several take turns. That for Drops is the quickest, and its wins are the easiest to
// follow, so it has a start on the others. That for Tucks finds the rest. One bad choice near its root can keep it busy
// for a long time, so another makes many short tries, each from a new root. With a hold, all of those go through the
// orders of play one after another. The last, for None, leaves the order to the Assembler, which is better when a hold
// or pieces that are alike make the orders many. When Tucks or None comes to its end, no packing can be played.
class Packer {
public:
    // `problem` must outlive this.
    Packer(const PuzzleProblem& problem, PackingBox box);

    // Works until `budget` is spent, and says whether it has finished.
    bool advance(Nodes& budget);
    // Once finished. Empty if it found none.
    const std::vector<Target>& win() const { return assembler_.win(); }
    // Whether the game can be won in no other way, so that to find no packing is a proof.
    bool conclusive() const;

    Packer(const Packer&) = delete;  // Its parts point at each other.
    Packer& operator=(const Packer&) = delete;

private:
    // Bit n is set if there is a hold before the n-th lock.
    using Holds = std::uint64_t;

    // Pieces in an order of play, and the cubes that they have to spare.
    struct Order {
        std::vector<ShapeId> shapes;
        int waste = 0;
    };
    // One of the searches that take turns.
    struct Lane {
        Ordering ordering = Ordering::None;
        Nodes spent = 0;
        bool restless = false;  // It makes short tries.
        std::uint64_t tries = 0;
        Nodes spent_before_try = 0;
        std::optional<Order> order;  // That is being prepared.
        std::optional<Tiler> tiler;

        bool complete() const { return ordering != Ordering::Drops && !restless; }
    };

    std::optional<Order> order_with(Holds holds) const;
    bool work_on(Lane& lane, Nodes& budget);
    bool begin_try(Lane& lane) const;
    void prepare(Lane& lane, const Order& order, Nodes& budget);
    std::vector<Part> parts_in_order(const Order& order);
    std::vector<Part> parts_by_shape(const Order& order);

    const PuzzleProblem* problem_;
    PackingBox box_;
    Holds every_hold_ = 0;
    std::map<ShapeId, Spots> spots_;
    std::vector<Lane> lanes_;  // None once it has finished.
    Assembler assembler_;
    bool assembling_ = false;
    std::size_t turn_ = 0;    // In lanes_.
    std::uint64_t seed_ = 0;  // Of the last tiler.
};

}  // namespace roomfall::bot
