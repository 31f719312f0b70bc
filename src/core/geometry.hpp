#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace roomfall {

enum class Axis : std::uint8_t { X, Y, Z };
inline constexpr std::array all_axes{Axis::X, Axis::Y, Axis::Z};

// A node's position, or a step between two. Y is up and z runs toward the viewer.
struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr int operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Cell operator-(Cell a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Cell operator*(Cell a, int n) { return {a.x * n, a.y * n, a.z * n}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in a generated comparison for a pointer.
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};
using Cells = std::vector<Cell>;

inline constexpr Cell up{0, 1, 0};
inline constexpr std::array<Cell, 6> face_steps{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

constexpr Cell step_along(Axis axis) { return face_steps[2 * static_cast<int>(axis) + 1]; }
constexpr int dot(Cell a, Cell b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Cell cross(Cell a, Cell b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

// As seen from the axis's positive end.
enum class Sense : std::uint8_t { Anticlockwise, Clockwise };

// A quarter turn.
struct Turn {
    Axis axis = Axis::X;
    Sense sense = Sense::Anticlockwise;

    // The turn's place in all_turns.
    constexpr int index() const { return 2 * static_cast<int>(axis) + static_cast<int>(sense); }
    constexpr Turn opposite() const {
        return {axis, sense == Sense::Clockwise ? Sense::Anticlockwise : Sense::Clockwise};
    }
    // The direction from which the turn looks anticlockwise.
    constexpr Cell pole() const { return sense == Sense::Anticlockwise ? step_along(axis) : -step_along(axis); }
    friend constexpr bool operator==(Turn, Turn) = default;
};
inline constexpr std::array<Turn, 6> all_turns{{{Axis::X, Sense::Anticlockwise},
                                                {Axis::X, Sense::Clockwise},
                                                {Axis::Y, Sense::Anticlockwise},
                                                {Axis::Y, Sense::Clockwise},
                                                {Axis::Z, Sense::Anticlockwise},
                                                {Axis::Z, Sense::Clockwise}}};

// `step` turned about the origin.
constexpr Cell turned(Cell step, Turn turn) {
    const Cell pole = turn.pole();
    return cross(pole, step) + pole * dot(pole, step);
}

// Both corners are inside the box.
struct Box {
    Cell low;
    Cell high;

    constexpr Cell size() const { return high - low + Cell{1, 1, 1}; }
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

// `cells` must not be empty.
Box bounds(std::span<const Cell> cells);

Cells shifted(Cells cells, Cell by);
Cells sorted(Cells cells);

// Sorted, with the bounding box at the origin: equal for two lists exactly when one is a shift of the other.
Cells normalised(Cells cells);

// Whether every cell can be reached from every other through shared faces.
bool joined_face_to_face(std::span<const Cell> cells);

}  // namespace roomfall
