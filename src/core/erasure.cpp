#include "core/erasure.hpp"

#include <array>

namespace roomfall {
namespace {

// The layers at which each unit is full.
struct FullUnits {
    std::array<Column, limits::depth.high> x_lines;  // By z.
    std::array<Column, limits::width.high> z_lines;  // By x.
    Column any_x_line = 0;
    Column any_z_line = 0;
    Column planes = ~Column{0};
};

FullUnits full_units(const Grid& grid) {
    const RoomSize size = grid.size();
    FullUnits full;
    full.z_lines.fill(~Column{0});
    for (int z = 0; z < size.depth; ++z) {
        Column row = ~Column{0};
        for (int x = 0; x < size.width; ++x) {
            row &= grid.column(x, z);
            full.z_lines[x] &= grid.column(x, z);
        }
        full.x_lines[z] = row;
        full.any_x_line |= row;
        full.planes &= row;
    }
    for (int x = 0; x < size.width; ++x) full.any_z_line |= full.z_lines[x];
    return full;
}

}  // namespace

Box Unit::box(RoomSize size) const {
    if (kind == UnitKind::XLine) return {{0, y, at}, {size.width - 1, y, at}};
    if (kind == UnitKind::ZLine) return {{at, y, 0}, {at, y, size.depth - 1}};
    return {{0, y, 0}, {size.width - 1, y, size.depth - 1}};
}

bool Erasure::has_cross() const {
    Column x_layers = 0;
    Column z_layers = 0;
    for (const Unit unit : units) {
        if (unit.kind == UnitKind::XLine) x_layers |= layer_bit(unit.y);
        if (unit.kind == UnitKind::ZLine) z_layers |= layer_bit(unit.y);
    }
    return (x_layers & z_layers) != 0;
}

std::optional<Erasure> find_erasure(const Grid& grid, KillModes kill, EraseOrder order) {
    const FullUnits full = full_units(grid);
    Column x_layers = kill.x ? full.any_x_line : 0;
    Column z_layers = kill.z ? full.any_z_line : 0;
    Column planes = kill.plane ? full.planes : 0;
    if ((x_layers | z_layers | planes) == 0) return std::nullopt;

    if (order == EraseOrder::InTurn) {
        if (x_layers != 0) z_layers = 0;
        if ((x_layers | z_layers) != 0) planes = 0;
    }
    x_layers &= ~planes;
    z_layers &= ~planes;

    const RoomSize size = grid.size();
    Erasure erasure{{}, Grid(size)};
    const auto add_units = [&](UnitKind kind, Column layers, int at) {
        for_each_layer(layers, [&](int y) { erasure.units.push_back({kind, y, at}); });
    };
    for (int z = 0; z < size.depth; ++z) add_units(UnitKind::XLine, full.x_lines[z] & x_layers, z);
    for (int x = 0; x < size.width; ++x) add_units(UnitKind::ZLine, full.z_lines[x] & z_layers, x);
    add_units(UnitKind::Plane, planes, 0);
    for (int z = 0; z < size.depth; ++z) {
        for (int x = 0; x < size.width; ++x) {
            erasure.cubes.column(x, z) = (full.x_lines[z] & x_layers) | (full.z_lines[x] & z_layers) | planes;
        }
    }
    return erasure;
}

}  // namespace roomfall
