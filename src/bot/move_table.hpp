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

// One try of a turn, as a shift of the box's low corner.
struct Try {
    int x = 0;
    int z = 0;
    int rise = 0;  // In layers. This or `fall` is zero.
    int fall = 0;
    bool open_air_only = false;  // As in Kick.

    Cell shift() const { return {x, rise - fall, z}; }
};

// A turn, as seen from the orientation that it leads to.
struct Arrival {
    int from = 0;
    std::vector<Try> tries;  // The turn in place, then the kicks; but none that the room is too small for.
};

// What a piece that starts from some pose can do in the empty air over the stack.
struct Airspace {
    // One orientation's share.
    struct Flight {
        // It can be anywhere between the walls with its bottom on this layer; -1 if that is not known.
        int bottom = -1;
        int dip = -1;  // The lowest layer that it touches on the way, which the stack must leave free.
    };

    std::vector<Flight> flights;   // By orientation.
    std::vector<int> highest_top;  // By form: of a stack over which one of its orientations can fly.
    // Over a stack with its top no higher, the piece has every orientation, and no higher pose leads anywhere new.
    int ample_top = -1;

    // The layers to which the orientation can sink from the air over a stack with that top, if nothing is in the way.
    Column layers(int orientation, int top) const {
        return flights[orientation].dip >= top ? layers_below(flights[orientation].bottom + 1) : 0;
    }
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
    // The most that one turn shifts it along each axis.
    Cell longest_kick() const { return longest_kick_; }
    // The layers over a stack that the piece may touch as it rests there, or tries a turn that ends under its top.
    int layers_to_turn_in() const { return layers_to_turn_in_; }
    // How many placements a level floor offers.
    int level_placements() const { return level_placements_; }

    Airspace airspace_from(Pose start) const;
    const Airspace& spawn_airspace() const { return spawn_airspace_; }

private:
    void add_forms();
    void add_arrivals(bool kicks);
    void add_arrival(int from, const Transition& turn, bool kicks);
    const Try* turn_in_air(const Arrival& arrival, int to, int bottom) const;
    std::vector<Airspace::Flight> flights_from(Pose start) const;

    const Shape* shape_;
    RoomSize room_;
    std::vector<Form> forms_;
    std::vector<int> form_of_;
    std::vector<std::vector<Arrival>> arrivals_;
    int deepest_turn_ = 0;  // The most layers by which one turn lowers the piece.
    Cell longest_kick_;
    int layers_to_turn_in_ = 0;
    int level_placements_ = 0;
    Airspace spawn_airspace_;
};

// The steps from a column to the four whose heights make up its surface pattern, in opposite pairs.
// A one-deep room has no neighbours along z, and looks two columns along x instead.
constexpr std::array<Cell, 4> pattern_steps(RoomSize room) {
    const Cell second = room.one_deep() ? Cell{2, 0, 0} : Cell{0, 0, 1};
    return {Cell{-1, 0, 0}, Cell{1, 0, 0}, -second, second};
}

}  // namespace roomfall::bot
