#pragma once

#include "core/game.hpp"
#include "scene/draw_list.hpp"

namespace roomfall::scene {

// How the whole picture answers the game: the frost of a Freeze, the red of danger, the grey of a loss, and the way
// from one world's sky to the next. Painting a backdrop is slow without a GPU, so it changes by degrees only when
// lavish.
class Atmosphere {
public:
    void advance(float seconds) { passed_ += seconds; }
    // Once a frame. The first takes the game's state at once.
    void follow(const Game& game, const Style& style);

    const Backdrop& backdrop() const { return backdrop_; }
    float drained() const { return drained_; }
    RoomLook room(RoomLook look) const;
    Colour light(Colour colour) const;

private:
    Backdrop backdrop_;
    bool begun_ = false;
    float passed_ = 0;
    float frost_ = 0;
    float danger_ = 0;
    float danger_left_ = 0;  // Seconds.
    float drained_ = 0;
};

}  // namespace roomfall::scene
