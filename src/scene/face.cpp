#include "scene/face.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace roomfall::scene {

Face box_face(vec3 low, vec3 high, const CubeSide& side, Rgba colour) {
    const auto tiles = [&](Cell direction) {
        return std::max(1, static_cast<int>(std::lround(std::abs(glm::dot(high - low, to_vec(direction))))));
    };
    const int across = tiles(side.across);
    const int down = tiles(side.down);
    Face face;
    for (int i = 0; i < 4; ++i) {
        const auto [u, v] = quad_corners[i];
        face.corners[i] = {.position = low + (high - low) * side.corner(u, v),
                           .normal = glm::i8vec4(to_vec(side.normal) * 127.F, 0),
                           .colour = colour,
                           .u = static_cast<std::uint8_t>(u * across),
                           .v = static_cast<std::uint8_t>(v * down)};
    }
    return face;
}

Faces joined_in_rows(Faces faces) {
    const auto shaded = [](const Face& face) {
        return std::any_of(face.corners.begin(), face.corners.end(),
                           [](const Vertex& corner) { return corner.shade < 255; });
    };
    const auto place = [](const Face& face) {
        const vec3 corner = face.corners[0].position;
        const vec3 normal = face.normal();
        return std::tuple(normal.x + 2 * normal.y + 3 * normal.z, glm::dot(corner, normal),
                          glm::dot(corner, face.corners[3].position - corner),
                          glm::dot(corner, face.corners[1].position - corner));
    };
    const auto plain = std::partition(faces.begin(), faces.end(), shaded);
    std::sort(plain, faces.end(), [&](const Face& a, const Face& b) { return place(a) < place(b); });

    Faces joined(faces.begin(), plain);
    for (auto face = plain; face != faces.end(); ++face) {
        Vertex start = face->corners[0];
        if (face != plain) start.u = joined.back().corners[1].u;
        if (face == plain || start != joined.back().corners[1]) {
            joined.push_back(*face);
            continue;
        }
        for (const int end : {1, 2}) {
            joined.back().corners[end].position = face->corners[end].position;
            ++joined.back().corners[end].u;
        }
    }
    return joined;
}

// Along any ray from the eye, each cell is one more step from the eye's cell than the last. So counting steps sorts
// cells exactly, and the face between two cells falls between them.
std::vector<std::uint32_t> draw_order(const Faces& faces, const View& view, Order order) {
    const vec3 eye = glm::floor(view.eye) + 0.5F;
    std::vector<int> ranks(faces.size(), -1);
    int last_rank = 0;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Face& face = faces[i];
        const bool facing =
            view.straight_on ? face.normal().z > 0.5F : glm::dot(eye - face.centre(), face.normal()) > 0;
        if (!facing) continue;
        const vec3 away = glm::abs(face.centre() - eye);
        ranks[i] = static_cast<int>(2 * (away.x + away.y + away.z));
        last_rank = std::max(last_rank, ranks[i]);
    }

    std::vector<std::uint32_t> starts(last_rank + 2);
    for (const int rank : ranks) {
        if (rank >= 0) ++starts[rank + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> sorted(starts.back());
    for (std::uint32_t i = 0; i < ranks.size(); ++i) {
        if (ranks[i] >= 0) sorted[starts[ranks[i]]++] = i;
    }
    if (order == Order::FarthestFirst) std::reverse(sorted.begin(), sorted.end());
    return sorted;
}

}  // namespace roomfall::scene
