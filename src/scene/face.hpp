#pragma once

#include <array>
#include <memory>
#include <vector>

#include "scene/view.hpp"

namespace roomfall::scene {

// As the cube shader reads it.
struct Vertex {
    vec3 position{0};
    glm::i8vec4 normal{0};  // Times 127; w is the number of layers that the cube has just sunk.
    Rgba colour{255};
    std::uint8_t u = 0;  // In tiles.
    std::uint8_t v = 0;
    std::uint8_t shade = 255;  // The light that reaches this corner.
    std::uint8_t pattern = 0;  // From 1; 0 for none.

    friend bool operator==(const Vertex&, const Vertex&) = default;
};

// A lit, textured quadrilateral.
struct Face {
    std::array<Vertex, 4> corners;

    vec3 centre() const { return (corners[0].position + corners[2].position) / 2.F; }
    vec3 normal() const { return vec3(corners[0].normal) / 127.F; }
    friend bool operator==(const Face&, const Face&) = default;
};
using Faces = std::vector<Face>;

// Faces that are kept from frame to frame. A new pointer means new faces.
using Mesh = std::shared_ptr<const Faces>;

// A side of a cube: `across` and `down` are the directions of its picture's rows and columns.
struct CubeSide {
    Cell normal;
    Cell across;
    Cell down;

    // The corner of the unit cube at (u, v) of this side's picture.
    vec3 corner(int u, int v) const { return (to_vec(normal + across * (2 * u - 1) + down * (2 * v - 1)) + 1.F) / 2.F; }
};
// In the order of face_steps.
inline constexpr std::array<CubeSide, 6> cube_sides{{{{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                                     {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                                     {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                                     {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                                                     {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
                                                     {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}}}};
inline constexpr const CubeSide& top_side = cube_sides[3];
inline constexpr const CubeSide& front_side = cube_sides[5];
// (u, v) of a quadrilateral's corners, in order round it.
inline constexpr std::array<std::array<int, 2>, 4> quad_corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

// One side of the box from `low` to `high`, with a tile for each cell that it spans.
Face box_face(vec3 low, vec3 high, const CubeSide& side, Rgba colour);
inline Face cube_face(Cell cell, const CubeSide& side, Rgba colour) {
    return box_face(to_vec(cell), to_vec(cell) + 1.F, side, colour);
}

// Joins each row of faces that look alike and have no shaded corner into one. The picture is the same, from fewer
// triangles, but the faces are no longer single cells and can be put in order only roughly.
Faces joined_in_rows(Faces faces);

enum class Order : std::uint8_t {
    NearestFirst,   // For solid cubes: faces that look away are left out, and hidden pixels are never shaded.
    FarthestFirst,  // For translucent cubes: each after all that it covers. Again those that look away are left out.
};

// The order in which to draw the faces of whole cells. It changes only when the eye moves to another cell.
std::vector<std::uint32_t> draw_order(const Faces& faces, const View& view, Order order);

}  // namespace roomfall::scene
