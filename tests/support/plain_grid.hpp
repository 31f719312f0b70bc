#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/erasure.hpp"
#include "core/room.hpp"

namespace roomfall::test {

// A room as the rules describe it, a node at a time: the oracle for the bitboards, and their benchmarks' baseline.
class PlainGrid {
public:
    explicit PlainGrid(const Room& room) : size_(room.size()), nodes_(size_.columns() * size_.ceiling()) {
        room.grid().for_each([&](Cell cell) { nodes_[index(cell)] = room.paint(cell); });
    }

    int drop_distance(const Cells& cubes, Cell origin) const {
        const auto fits = [&](Cell at) {
            return std::all_of(cubes.begin(), cubes.end(),
                               [&](Cell cube) { return size_.contains(at + cube) && !nodes_[index(at + cube)]; });
        };
        int distance = 0;
        while (fits(origin - up * (distance + 1))) ++distance;
        return distance;
    }

    // The units of the next wave.
    std::vector<Unit> wave(KillModes kill, EraseOrder order) const {
        std::vector<Unit> x_lines;
        std::vector<Unit> z_lines;
        std::vector<Unit> planes;
        const auto keep_if_full = [&](std::vector<Unit>& units, Unit unit) {
            if (every_cell(unit, [&](Cell cell) { return nodes_[index(cell)].has_value(); })) units.push_back(unit);
        };
        for (int y = 0; y < size_.ceiling(); ++y) {
            if (kill.plane) keep_if_full(planes, {UnitKind::Plane, y});
            if (order == EraseOrder::Together && !planes.empty() && planes.back().y == y) continue;
            for (int z = 0; kill.x && z < size_.depth; ++z) keep_if_full(x_lines, {UnitKind::XLine, y, z});
            for (int x = 0; kill.z && x < size_.width; ++x) keep_if_full(z_lines, {UnitKind::ZLine, y, x});
        }
        if (order == EraseOrder::InTurn) return !x_lines.empty() ? x_lines : !z_lines.empty() ? z_lines : planes;
        x_lines.insert(x_lines.end(), z_lines.begin(), z_lines.end());
        x_lines.insert(x_lines.end(), planes.begin(), planes.end());
        return x_lines;
    }

    // Takes the units' cubes out and lets the others sink. Returns how many went.
    int erase(const std::vector<Unit>& units) {
        std::vector<char> gone(nodes_.size());
        for (const Unit unit : units) every_cell(unit, [&](Cell cell) { return (gone[index(cell)] = 1) != 0; });
        int erased = 0;
        for (int z = 0; z < size_.depth; ++z) {
            for (int x = 0; x < size_.width; ++x) {
                int under = 0;
                for (int y = 0; y < size_.ceiling(); ++y) {
                    const std::optional<Paint> node = std::exchange(nodes_[index({x, y, z})], std::nullopt);
                    if (gone[index({x, y, z})] != 0) {
                        ++under;
                    } else {
                        nodes_[index({x, y - under, z})] = node;
                    }
                }
                erased += under;
            }
        }
        return erased;
    }

    friend bool operator==(const PlainGrid&, const PlainGrid&) = default;

private:
    int index(Cell cell) const { return (cell.y * size_.depth + cell.z) * size_.width + cell.x; }

    // Stops at the first cell that fails.
    template <typename Test>
    bool every_cell(Unit unit, Test test) const {
        const bool all_x = unit.kind != UnitKind::ZLine;
        const bool all_z = unit.kind != UnitKind::XLine;
        for (int z = all_z ? 0 : unit.at; z < (all_z ? size_.depth : unit.at + 1); ++z) {
            for (int x = all_x ? 0 : unit.at; x < (all_x ? size_.width : unit.at + 1); ++x) {
                if (!test(Cell{x, unit.y, z})) return false;
            }
        }
        return true;
    }

    RoomSize size_;
    std::vector<std::optional<Paint>> nodes_;
};

}  // namespace roomfall::test
