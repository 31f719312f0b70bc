#pragma once

#include <glm/gtc/quaternion.hpp>

#include "core/game.hpp"
#include "scene/framing.hpp"
#include "scene/marks.hpp"
#include "scene/palette.hpp"

namespace roomfall::scene {

// The point that the piece in play turns about.
vec3 pivot_of(const Game& game);

// The picture of the piece, which trails the rules by a few frames. No command waits for it.
class PieceMotion {
public:
    void notice(const Event& event, const Game& game);
    void advance(float seconds);
    void finish() { *this = {}; }
    void set_fold(Fold fold) { fold_ = fold; }
    // How much lower than it is the piece is drawn.
    float lowered(const Game& game) const { return fold_.at(pivot_of(game).y + lag_.y); }

    // Where a point of the piece is drawn.
    vec3 drawn_at(vec3 point, const Game& game) const;

    // The piece's outer faces, farthest first. Those that look away are left out, unless it is seen from above.
    Faces faces(const Game& game, const View& view, const Painter& painter) const;

private:
    Fold fold_;
    vec3 lag_{0};
    glm::quat twist_{1, 0, 0, 0};
};

}  // namespace roomfall::scene
