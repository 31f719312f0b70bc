#pragma once

#include <optional>
#include <vector>

#include "core/grid.hpp"
#include "core/rules.hpp"

namespace roomfall {

enum class UnitKind : std::uint8_t { XLine, ZLine, Plane };

// An X-line, a Z-line or a plane.
struct Unit {
    UnitKind kind = UnitKind::XLine;
    int y = 0;
    int at = 0;  // An X-line's z, or a Z-line's x.

    Box box(RoomSize size) const;
    friend bool operator==(Unit, Unit) = default;
};

struct UnitCounts {
    std::int64_t x = 0;
    std::int64_t z = 0;
    std::int64_t plane = 0;

    std::int64_t total() const { return x + z + plane; }
    void add(UnitKind kind) { ++(kind == UnitKind::XLine ? x : kind == UnitKind::ZLine ? z : plane); }
    friend bool operator==(const UnitCounts&, const UnitCounts&) = default;
};

// What one wave erases.
struct Erasure {
    std::vector<Unit> units;
    Grid cubes;

    // Whether an X-line and a Z-line meet.
    bool has_cross() const;
    friend bool operator==(const Erasure&, const Erasure&) = default;
};

// The next wave, if any unit that is switched on is full. Allocates nothing when there is none.
std::optional<Erasure> find_erasure(const Grid& grid, KillModes kill, EraseOrder order);

// How a T came to rest: see spin.hpp.
enum class Spin : std::uint8_t { None, Mini, Full };

// What the score of a wave depends on.
struct WaveSize {
    int units = 0;
    int cubes = 0;
    int number = 1;  // From 1; a second wave is a chain.
    int speed = 1;
    bool cross = false;
    int planes = 0;
    int plane_cubes = 0;  // Of `cubes`.
    Spin spin = Spin::None;
};

// Without what a combo, feats back to back or an emptied room add. It is in scoring.cpp.
Score wave_points(WaveSize wave, Scoring scoring, const std::vector<int>& points);

}  // namespace roomfall
