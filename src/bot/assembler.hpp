#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "bot/move_generator.hpp"
#include "bot/spots.hpp"

namespace roomfall::bot {

// Plays a tiling under the real rules, in slices. It tries every order that the queue, the hold and pieces of the same
// shape allow, so if it finds no win then that tiling has none.
class Assembler {
public:
    // The problem and the box must outlive this.
    Assembler(const PuzzleProblem& problem, const PackingBox& box) : problem_(&problem), box_(&box) {}

    // Of max_horizon tiles at most.
    void start(const std::vector<const Spot*>& tiling);
    // Works until `budget` is spent, and says whether it has finished.
    bool advance(Nodes& budget);
    // Once finished. Empty if there is none.
    const std::vector<Target>& win() const { return win_; }

    Assembler(const Assembler&) = delete;  // Its parts point at each other.
    Assembler& operator=(const Assembler&) = delete;

private:
    using TileSet = std::uint64_t;

    struct Ply {
        Situation situation;
        Hand hand;
        TileSet laid = 0;
        Gaps filled;
        bool hold = false;  // The choice that is being tried,
        int tile = -1;
        Placement placement;  // and where that tile is now.
    };

    std::optional<Hand> playing(const Ply& ply) const;
    void try_next_tile(Nodes& budget);
    std::optional<Placement> placement_of(const Ply& ply, const MoveTable& piece) const;
    void lay_tile(Nodes& budget);

    const PuzzleProblem* problem_;
    const PackingBox* box_;
    std::vector<const Spot*> tiles_;
    std::vector<Ply> plies_;
    std::set<std::tuple<TileSet, ShapeId, std::optional<ShapeId>>> seen_;
    MoveGenerator generator_;
    bool reaching_ = false;
    std::vector<Target> win_;
};

}  // namespace roomfall::bot
