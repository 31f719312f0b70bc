#pragma once

#include <optional>
#include <vector>

#include "bot/packing_box.hpp"

namespace roomfall::bot {

// A finer measure than Nodes: about the cost of testing one set of gaps against another.
using Work = int;
inline constexpr Work work_per_node = 64;

// The piece's form with those cubes; null if it has none.
const Form* form_like(const MoveTable& piece, const Form& form);

// One place that a piece can have in a box that is still empty, at rest or not.
struct Spot {
    Gaps cells;
    Gaps over;                   // Anywhere in its columns, above one of its cubes,
    Gaps under;                  // and below one.
    Gaps beneath;                // It would rest on a cube in any of these.
    int waste = 0;               // Its cubes that are over the box.
    bool grounded = false;       // It needs no cube in a gap to rest on.
    bool roofed = false;         // It is under one of the room's own cubes.
    bool entrance = false;       // The piece appears here, or is here now.
    bool first_quarter = false;  // Its middle is in the quarter of the room with the lowest x and z.
    Placement placement;
};

// What is known of a box at the time when one piece is played. A gap may be in both, while that is undecided.
struct Surroundings {
    Gaps empty;  // Those that may still be empty,
    Gaps full;   // and those that may have been filled.

    bool within(const Surroundings& other) const { return empty.within(other.empty) && full.within(other.full); }
};

// All the spots of one piece, and the moves and turns that lead from one to another.
//
// Whether a move is free, and how a turn is kicked, depends on gaps of which it may not be known yet whether they are
// filled first. Each step is given the benefit of that doubt. So this finds ways that the game will not allow, but
// misses none, and a way that is barred stays barred as more is decided.
class Spots {
public:
    // The problem and the box must outlive this.
    Spots(const PuzzleProblem& problem, const PackingBox& box, ShapeId shape, Nodes& budget);

    const MoveTable& piece() const { return *piece_; }
    int size() const { return static_cast<int>(spots_.size()); }
    const Spot& operator[](int spot) const { return spots_[spot]; }

    // What some way to the spot relies on, which is within `around`. None only if there is no way. Its cost is added to
    // `work`.
    std::optional<Surroundings> way_in(int spot, Surroundings around, Work& work);

private:
    // A command that leads to a form. Its shifts are from the form's lowest cube.
    struct Approach {
        int form = 0;   // That the piece had before it,
        Cell shift;     // and where that one's lowest cube was.
        Cells refused;  // Where a turn would have ended instead, had it fitted there.

        friend bool operator==(const Approach&, const Approach&) = default;
    };
    // The same, to one spot.
    struct Step {
        Gaps cells;
        int from = 0;
        int first_refused = 0;  // In refused_. Those that need no gap to refuse them are left out.
        int end_refused = 0;
    };
    struct Trail {
        int spot = 0;
        Surroundings way;
    };

    void add_spot(int form, int gap);
    void add_approaches(int form);
    void mark_entrance(Pose pose);
    std::optional<int> find(int form, Cell lowest) const;
    const std::vector<Step>& steps_to(int spot, Work& work);
    bool fits_over_the_box(int form, Cell lowest) const;
    std::optional<Gaps> gaps_that_can_refuse(int form, Cell lowest) const;
    std::optional<Gaps> blockers_of(const Step& step, Gaps full) const;

    const PackingBox* box_;
    const MoveTable* piece_;
    bool wasteful_;                                  // The pieces have cubes to spare.
    Cells lowest_cubes_;                             // By form: one on its bottom layer.
    std::vector<std::vector<Approach>> approaches_;  // By form.
    std::vector<Spot> spots_;
    std::vector<int> numbers_;                             // By form and the gap of its lowest cube; -1 for none.
    std::vector<std::optional<std::vector<Step>>> steps_;  // By spot, once they have been needed.
    std::vector<Gaps> refused_;
    std::vector<Trail> trails_;
    std::vector<std::int64_t> seen_by_;  // By spot: the last search that came to it.
    std::int64_t searches_ = 0;
};

}  // namespace roomfall::bot
