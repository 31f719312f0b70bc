#pragma once

#include <optional>

#include "core/game.hpp"
#include "scene/maths.hpp"

// A deep room is shown only as high as its stack and a piece need. The air above is folded: a piece that is up there
// is drawn lower than it is, and comes down more slowly, until it nears the stack.
namespace roomfall::scene {

// It goes up in steps of several layers.
int layers_to_frame(const Game& game);
// For the smallest stack, and so the widest picture.
int fewest_layers_framed(RoomSize size);

class Fold {
public:
    Fold() = default;
    Fold(const Game& game, float layers_framed);

    // How much lower a piece is drawn whose pivot is at that height.
    float at(float pivot) const { return depth_ * glm::clamp((pivot - knee_) / span_, 0.F, 1.F); }

private:
    float knee_ = 0;  // Any piece that touches the stack has its pivot under this.
    float span_ = 1;
    float depth_ = 0;
};

// Chooses the layers to frame, and eases from one choice to the next. It sets out only between pieces.
class Framer {
public:
    // Once a frame.
    void follow(const Game& game, bool whole_room);
    void advance(float seconds);
    void finish_easing() { now_ = static_cast<float>(goal_); }
    // The player is pointing or orbiting. Whatever is left of the way waits for the next piece.
    void hold() { gliding_ = false; }

    float layers() const { return now_; }
    bool gliding() const { return gliding_; }

private:
    struct Seen {
        std::int64_t placed = 0;
        int top = 0;
        bool whole_room = false;

        friend bool operator==(Seen, Seen) = default;
    };

    std::optional<Seen> seen_;
    int goal_ = 0;
    float now_ = 0;
    int pieces_too_low_ = 0;
    bool gliding_ = false;
};

}  // namespace roomfall::scene
