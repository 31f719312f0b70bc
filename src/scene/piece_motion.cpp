#include "scene/piece_motion.hpp"

#include <algorithm>
#include <numeric>

namespace roomfall::scene {
namespace {

// Nearly half of a move shows in its first frame, and nine tenths by the fourth.
constexpr float move_half_life = 0.019F;
constexpr float turn_half_life = 0.024F;
const glm::quat untwisted{1, 0, 0, 0};

}  // namespace

vec3 pivot_of(const Game& game) {
    const Piece& piece = *game.piece();
    const Shape& shape = game.shape(piece.shape);
    return to_vec(piece.pose.origin) + to_vec(shape.doubled_pivot.value_or(Cell{})) / 2.F;
}

void PieceMotion::notice(const Event& event, const Game& game) {
    if (const auto* moved = std::get_if<event::Moved>(&event)) {
        lag_ -= to_vec(moved->step);
    } else if (std::holds_alternative<event::Fell>(event)) {
        lag_ += to_vec(up);
    } else if (const auto* turned = std::get_if<event::Turned>(&event)) {
        // Flat pieces snap round, as their players expect.
        if (game.rules().size.one_deep()) return;
        lag_ -= to_vec(turned->kick);
        // A little short of a half, so that there is no doubt of which way it comes round.
        twist_ *= glm::angleAxis(glm::radians(turned->half ? -170.F : -90.F), to_vec(turned->turn.pole()));
    } else if (std::holds_alternative<event::Appeared>(event)) {
        finish();
    }
}

void PieceMotion::advance(float seconds) {
    lag_ *= decay(seconds, move_half_life);
    twist_ = glm::normalize(glm::slerp(untwisted, twist_, decay(seconds, turn_half_life)));
    if (glm::length(lag_) < 0.004F) lag_ = vec3(0);
    if (glm::length(vec3(twist_.x, twist_.y, twist_.z)) < 0.002F) twist_ = untwisted;
}

vec3 PieceMotion::drawn_at(vec3 point, const Game& game) const {
    const vec3 pivot = pivot_of(game);
    return pivot + lag_ - vec3(0, lowered(game), 0) + twist_ * (point - pivot);
}

Faces PieceMotion::faces(const Game& game, const View& view, const Painter& painter) const {
    const Cells cells = game.piece_cells();
    std::vector<int> order(cells.size());
    std::iota(order.begin(), order.end(), 0);
    const auto distance = [&](int i) { return glm::distance(view.eye, drawn_at(centre_of(cells[i]), game)); };
    std::sort(order.begin(), order.end(), [&](int a, int b) { return distance(a) > distance(b); });

    Faces faces;
    for (const int i : order) {
        for (const CubeSide& side : cube_sides) {
            if (std::find(cells.begin(), cells.end(), cells[i] + side.normal) != cells.end()) continue;
            Face face = cube_face(cells[i], side, rgba(painter.in_play(game.piece()->paint(i))));
            for (Vertex& corner : face.corners) {
                corner.position = drawn_at(corner.position, game);
                corner.normal = glm::i8vec4(twist_ * to_vec(side.normal) * 127.F, 0);
            }
            if (view.from_above() || view.sees(face.centre(), face.normal())) faces.push_back(face);
        }
    }
    return faces;
}

}  // namespace roomfall::scene
