#pragma once

#include <array>
#include <vector>

#include "bot/model.hpp"
#include "bot/move_table.hpp"
#include "bot/risk.hpp"

namespace roomfall::bot {

// Where each feature's weights begin. "Along" is the direction of the lines that are erased, or x.
namespace feature {

inline constexpr int step_kinds = 8;  // A neighbour is from 3 or more lower to 3 or more higher, or is a wall.
inline constexpr int step_pairs = step_kinds * step_kinds;
inline constexpr int levels = 8;  // Of a count that is looked up, the last standing for all greater ones.

inline constexpr int constant = 0;
inline constexpr int height = 1;                     // Of all columns together.
inline constexpr int spread = 2;                     // The squared distances of their heights from the mean.
inline constexpr int hole = 3;                       // An empty node under a cube.
inline constexpr int roof = 4;                       // A cube that lies on a hole.
inline constexpr int hole_by_hole = 5;               // A side of a hole that faces another,
inline constexpr int hole_by_air = 6;                // or the open air, from which a piece could be tucked in.
inline constexpr int cliff = 7;                      // Layers by which a step is deeper than the patterns can tell.
inline constexpr int well = 8;                       // The same, where every neighbour is that high.
inline constexpr int spoilt_unit = 9;                // A line or plane with a hole in it.
inline constexpr int buried = 10;                    // A cube over the lowest hole of its column.
inline constexpr int cover = 11;                     // By the number of cubes on a column's highest hole.
inline constexpr int room_at_side = cover + levels;  // By the free layers over a column,
inline constexpr int room_at_spawn = room_at_side + levels;  // or over one where pieces appear.
inline constexpr int room_at_top = room_at_spawn + levels;   // By the free layers over the whole stack.
inline constexpr int steps_along = room_at_top + levels;     // By the steps from a column to two opposite neighbours.
inline constexpr int steps_across = steps_along + step_pairs;
inline constexpr int pattern = steps_across + step_pairs;  // By all four steps.
inline constexpr int count = pattern + step_pairs * step_pairs;

}  // namespace feature

// A feature that a position has, and how many times.
struct Sighting {
    int feature = 0;
    int times = 0;
};

// The risk of a room of any size, as a weighted sum of features.
// Nearly all belong to one column and its neighbours, so weighing a placement costs the same in any room.
class Surface {
public:
    // `model` must outlive this.
    Surface(const Model& model, RoomSize room, int usable_height, KillModes kill);

    // Returns the grid's risk.
    Risk look_at(const Grid& grid);
    // The risk of that grid with one more piece, which must complete no unit.
    Risk risk_with(const Placement& placement);
    // What that grid's risk is the sum of.
    std::vector<Sighting> sightings() const;

private:
    // A column, or a part of the wall that surrounds them all.
    struct Stack {
        Column cubes = 0;
        Column holes = 0;
        Column air = 0;
        int height = 0;
        int room_feature = 0;
        Risk own_risk = 0;
        Risk pattern_risk = 0;

        void set(Column column) {
            cubes = column;
            height = stack_height(column);
            air = ~layers_below(height);
            holes = ~(cubes | air);
        }
    };
    struct Totals {
        int heights = 0;
        int squared_heights = 0;
        int top = 0;
        int spoilt_units = 0;
    };

    int index(int x, int z) const { return (z + 1) * stride_ + x + 2; }
    int spoilt_units(Cell low, Cell size) const;
    template <typename Add>
    void own_features(const Stack& stack, Add& add) const;
    template <typename Add>
    void pattern_features(const Stack& stack, Add& add) const;
    template <typename Add>
    void room_features(const Totals& totals, Add& add) const;

    const Weight* weights_;
    RoomSize room_;
    int usable_height_;
    KillModes kill_;
    int stride_;
    std::array<int, 4> neighbours_{};  // Two along, then two across.
    std::vector<Stack> stacks_;
    Totals totals_;
    Risk columns_risk_ = 0;
};

}  // namespace roomfall::bot
