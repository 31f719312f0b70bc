#pragma once

#include <vector>

#include "core/shape.hpp"

namespace roomfall::bot {

// The cubes of a form over one (x, z).
struct Post {
    int x = 0;
    int z = 0;
    Column cubes = 0;
};

// One way in which a piece can lie, measured from the low corner of its box.
// Orientations that differ only by a shift share a form, so places on the same cells count once.
struct Form {
    Cells cubes;
    Cell size;
    std::vector<Post> posts;
    Cells rim;  // The (x, z) of the posts and of the columns whose surface pattern they are part of.
    std::vector<int> orientations;

    bool fits_walls(RoomSize room) const { return size.x <= room.width && size.z <= room.depth; }
};

// A form at rest, by its low corner.
struct Placement {
    const Form* form = nullptr;
    Cell corner;

    Cells cells() const { return shifted(form->cubes, corner); }
    friend bool operator==(const Placement&, const Placement&) = default;
};

// A turn, as seen from the orientation that it leads to.
struct Arrival {
    int from = 0;
    std::vector<Kick> tries;  // The turn in place, then the kicks; each shifts the box's low corner.
};

// An orientation's share of the empty air over the stack, for a piece that starts from some pose.
struct Airspace {
    int bottom = -1;  // It can be anywhere between the walls with its bottom on this layer; -1 if that is not known.
    int dip = -1;     // The lowest layer that it touches on the way, which the stack must leave free.
};

// A shape's moves, arranged for working on whole columns at once.
class MoveTable {
public:
    // `shape` must outlive this.
    MoveTable(const Shape& shape, RoomSize room, bool kicks);

    const Shape& shape() const { return *shape_; }
    int orientations() const { return static_cast<int>(form_of_.size()); }
    const std::vector<Form>& forms() const { return forms_; }
    int form_of(int orientation) const { return form_of_[orientation]; }
    const std::vector<Arrival>& arrivals(int orientation) const { return arrivals_[orientation]; }
    Cell corner(Pose pose) const { return pose.origin + shape_->orientations[pose.orientation].box.low; }
    // The most layers by which one turn lowers the piece.
    int deepest_turn() const { return deepest_turn_; }
    // How many placements a level floor offers.
    int level_placements() const { return level_placements_; }

    // By orientation.
    std::vector<Airspace> airspace_from(Pose start) const;
    const std::vector<Airspace>& spawn_airspace() const { return spawn_airspace_; }

private:
    void add_forms();
    void add_arrivals(bool kicks);
    const Kick* turn_in_air(const Arrival& arrival, int to, int bottom) const;

    const Shape* shape_;
    RoomSize room_;
    std::vector<Form> forms_;
    std::vector<int> form_of_;
    std::vector<std::vector<Arrival>> arrivals_;
    int deepest_turn_ = 0;
    int level_placements_ = 0;
    std::vector<Airspace> spawn_airspace_;
};

// The steps from a column to the four whose heights make up its surface pattern, in opposite pairs.
// A one-deep room has no neighbours along z, and looks two columns along x instead.
constexpr std::array<Cell, 4> pattern_steps(RoomSize room) {
    const Cell second = room.one_deep() ? Cell{2, 0, 0} : Cell{0, 0, 1};
    return {Cell{-1, 0, 0}, Cell{1, 0, 0}, -second, second};
}

}  // namespace roomfall::bot
