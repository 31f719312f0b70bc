#include "core/kicks.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace roomfall {
namespace {

int steps(Cell shift) { return std::abs(shift.x) + std::abs(shift.y) + std::abs(shift.z); }

// The shifts along one axis that a wall touching the old box could call for.
struct Reach {
    int low = 0;
    int high = 0;

    bool covers(int shift) const { return shift >= low && shift <= high; }
};

Reach wall_reach(const Box& before, const Box& after, Axis axis) {
    return {std::min(0, before.high[axis] - after.high[axis]), std::max(0, before.low[axis] - after.low[axis])};
}

// How the turned piece meets the old one after each shift in the plane of the turn. Each pair of an old and a new
// cube tells of one shift, so one pass over the pairs serves all shifts.
class Contacts {
public:
    // For shifts up to `reach` along the plane's two axes.
    Contacts(const Cells& before, const Cells& after, Axis pole, Axis first, Axis second, int reach)
        : edge_(reach + 1), pairs_((2 * edge_ + 1) * (2 * edge_ + 1)) {
        for (const Cell old_cube : before) {
            for (const Cell new_cube : after) {
                const Cell shift = old_cube - new_cube;
                const int off_plane = std::abs(shift[pole]);
                if (off_plane > 1 || std::abs(shift[first]) > edge_ || std::abs(shift[second]) > edge_) continue;
                Pairs& pairs = pairs_[index(shift[first], shift[second])];
                ++(off_plane == 0 ? pairs.together : pairs.side_by_side);
            }
        }
    }

    int shared(int a, int b) const { return pairs_[index(a, b)].together; }
    bool touching(int a, int b) const {
        const int in_plane = shared(a, b) + shared(a - 1, b) + shared(a + 1, b) + shared(a, b - 1) + shared(a, b + 1);
        return in_plane + pairs_[index(a, b)].side_by_side > 0;
    }

private:
    struct Pairs {
        std::uint8_t together = 0;
        std::uint8_t side_by_side = 0;  // Along the pole.
    };

    int index(int a, int b) const { return (a + edge_) * (2 * edge_ + 1) + b + edge_; }

    int edge_;
    std::vector<Pairs> pairs_;
};

// A level direction that is fixed in the piece. Only a piece that looks the same from opposite sides has none.
Cell own_side(Cells cubes) {
    constexpr Turn quarter{Axis::Y, Sense::Anticlockwise};
    std::vector<std::pair<Cells, Cell>> views;
    for (Cell side = step_along(Axis::X); views.size() < 4; side = turned(side, quarter.opposite())) {
        views.emplace_back(normalised(cubes), side);
        for (Cell& cube : cubes) cube = turned(cube, quarter);
    }
    const auto by_look = [](const auto& a, const auto& b) {
        return std::lexicographical_compare(a.first.begin(), a.first.end(), b.first.begin(), b.first.end());
    };
    return std::min_element(views.begin(), views.end(), by_look)->second;
}

// The direction that wins a tie. It comes from the turn and the piece, never from the room's axes,
// so that kicks feel the same from all four sides.
Cell favoured_direction(const Cells& before, const Cells& after, Turn turn) {
    if (turn.axis != Axis::Y) return cross(turn.pole(), up);  // The way the top of the piece swings.
    Cell back;
    for (const Cell cube : before) back = back + cube;
    for (const Cell cube : after) back = back - cube;
    return back != Cell{} ? back : own_side(before);  // An upright S turns on the spot.
}

}  // namespace

std::vector<Kick> built_in_kicks(const Cells& before, const Cells& after, Turn turn) {
    const Axis first = turn.axis == Axis::X ? Axis::Y : Axis::X;
    const Axis second = turn.axis == Axis::Z ? Axis::Y : Axis::Z;
    const Reach along_first = wall_reach(bounds(before), bounds(after), first);
    const Reach along_second = wall_reach(bounds(before), bounds(after), second);
    const int reach = std::max({1, -along_first.low, along_first.high, -along_second.low, along_second.high});
    const Contacts contacts(before, after, turn.axis, first, second, reach);
    if (contacts.shared(0, 0) == std::ssize(before)) return {};
    const Cell favoured = favoured_direction(before, after, turn);

    using Rank = std::tuple<int, int, int, int, int>;
    std::vector<std::pair<Rank, Kick>> ranked;
    for (int a = std::min(-1, along_first.low); a <= std::max(1, along_first.high); ++a) {
        for (int b = std::min(-1, along_second.low); b <= std::max(1, along_second.high); ++b) {
            const Cell shift = step_along(first) * a + step_along(second) * b;
            const int shared = contacts.shared(a, b);
            const bool off_a_wall = along_first.covers(a) && along_second.covers(b);
            if (shift == Cell{} || (shared == 0 && !off_a_wall)) continue;
            const Rank rank{steps(shift), -shared, shift.y, -dot(shift, favoured),
                            -dot(shift, cross(turn.pole(), favoured))};
            ranked.emplace_back(rank, Kick{shift, !contacts.touching(a, b)});
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });

    std::vector<Kick> kicks;
    kicks.reserve(ranked.size());
    for (const auto& [rank, kick] : ranked) kicks.push_back(kick);
    return kicks;
}

std::vector<Kick> half_turn_kicks(int state) {
    // Out of the first state and the second. The third's are the first's reversed, and the fourth's the second's
    // mirrored.
    constexpr std::array<Cell, 5> lying{{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}};
    constexpr std::array<Cell, 5> standing{{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}};
    std::vector<Kick> kicks;
    for (const Cell shift : state % 2 == 0 ? lying : standing)
        kicks.push_back({state == 2 ? -shift : state == 3 ? Cell{-shift.x, shift.y} : shift});
    return kicks;
}

}  // namespace roomfall
