#include "scene/stack_mesh.hpp"

namespace roomfall::scene {
namespace {

// The light at a corner, by how many of the three cells round it are Full.
constexpr std::array<std::uint8_t, 4> corner_light{255, 196, 164, 136};

// `air` is the cell that the face looks into.
void shade_corners(Face& face, const Grid& cubes, Cell air, const CubeSide& side) {
    for (int i = 0; i < 4; ++i) {
        const Cell across = side.across * (2 * quad_corners[i][0] - 1);
        const Cell down = side.down * (2 * quad_corners[i][1] - 1);
        const int beside = static_cast<int>(cubes.full(air + across)) + static_cast<int>(cubes.full(air + down));
        face.corners[i].shade =
            corner_light[beside == 2 ? 3 : beside + static_cast<int>(cubes.full(air + across + down))];
    }
    // Split along the brighter diagonal, so that one dark corner stays in its own triangle.
    auto& corners = face.corners;
    if (corners[0].shade + corners[2].shade < corners[1].shade + corners[3].shade) {
        corners = {corners[1], corners[2], corners[3], corners[0]};
    }
}

// Everything beyond the walls is open, since the near ones are not drawn.
Column column_or_open(const Grid& air, int x, int z) {
    const RoomSize size = air.size();
    return x < 0 || z < 0 || x >= size.width || z >= size.depth ? ~Column{0} : air.column(x, z);
}

// The layers of the column (x, z) that have a cell of `air` on the given side.
Column air_beside(const Grid& air, int x, int z, Cell side) {
    if (side.y > 0) return air.column(x, z) >> 1 | layer_bit(column_layers - 1);
    if (side.y < 0) return air.column(x, z) << 1;
    return column_or_open(air, x + side.x, z + side.z);
}

Grid all_air(Grid cubes) {
    for (Column& column : cubes.columns()) column = ~column;
    return cubes;
}

// How far the cube that is now at `cell` has sunk.
int sunk(const std::optional<Grid>& erased, Cell cell) {
    if (!erased || !erased->size().contains(cell)) return 0;
    int layers = 0;
    for_each_layer(erased->column(cell.x, cell.z), [&](int y) { layers += y <= cell.y + layers ? 1 : 0; });
    return layers;
}

// While cubes settle, two that will touch are still apart if they sink by different amounts.
Column still_parted(const Grid& cubes, const std::optional<Grid>& erased, int x, int z, Cell side) {
    Column parted = 0;
    for_each_layer(cubes.column(x, z), [&](int y) {
        const Cell cell{x, y, z};
        if (sunk(erased, cell) != sunk(erased, cell + side)) parted |= layer_bit(y);
    });
    return parted;
}

}  // namespace

Grid open_air(const Grid& cubes) {
    const RoomSize size = cubes.size();
    Grid air(size);
    for (bool grew = true; grew;) {
        grew = false;
        for (int z = 0; z < size.depth; ++z) {
            for (int x = 0; x < size.width; ++x) {
                Column reached = air.column(x, z) | ~layers_below(stack_height(cubes.column(x, z)));
                for (const Cell side : face_steps) reached |= air_beside(air, x, z, side);
                reached &= ~cubes.column(x, z);
                grew = grew || reached != air.column(x, z);
                air.column(x, z) = reached;
            }
        }
    }
    return air;
}

Faces exposed_faces(const Room& room, const Grid& cubes, const MeshOptions& options) {
    const RoomSize size = cubes.size();
    const Grid air = options.translucent ? all_air(cubes) : open_air(cubes);
    Faces faces;
    const auto add_face = [&](Cell cell, const CubeSide& side) {
        Face& face = faces.emplace_back(cube_face(cell, side, rgba(options.painter.at_rest(room.paint(cell), cell.y))));
        shade_corners(face, cubes, cell + side.normal, side);
        for (Vertex& corner : face.corners) {
            corner.normal.w = static_cast<std::int8_t>(sunk(options.just_erased, cell));
            corner.pattern = options.patterns ? static_cast<std::uint8_t>(cell.y % palette_size + 1) : 0;
        }
    };
    for (int z = 0; z < size.depth; ++z) {
        for (int x = 0; x < size.width; ++x) {
            for (const CubeSide& side : cube_sides) {
                Column exposed = cubes.column(x, z) & air_beside(air, x, z, side.normal);
                if (options.just_erased) exposed |= still_parted(cubes, options.just_erased, x, z, side.normal);
                for_each_layer(exposed, [&](int y) { add_face({x, y, z}, side); });
            }
        }
    }
    return faces;
}

Faces floor_faces(const Grid& cubes, Colour colour, bool whole) {
    Faces faces;
    for (int z = 0; z < cubes.size().depth; ++z) {
        for (int x = 0; x < cubes.size().width; ++x) {
            if (!whole && cubes.full({x, 0, z})) continue;
            // A faint chequer makes cells easier to count.
            const Rgba tile = rgba(colour * ((x + z) % 2 == 0 ? 1.F : 0.9F));
            shade_corners(faces.emplace_back(cube_face({x, -1, z}, top_side, tile)), cubes, {x, 0, z}, top_side);
        }
    }
    return faces;
}

}  // namespace roomfall::scene
