#pragma once

#include "scene/view.hpp"

namespace roomfall::scene {

// Where the camera starts.
enum class Viewpoint : std::uint8_t { Orbit, Pit, Flat };

enum class Side : std::uint8_t { Top, Front, Right };

// Orbits a room and keeps its floor and its lower layers in the frame. It moves only when it is told to.
class Camera {
public:
    Camera(RoomSize size, Viewpoint viewpoint);

    // In degrees, at once. A flat view does not move.
    void orbit(float yaw, float pitch);
    // These are eased.
    void zoom(float notches);
    void turn_quarters(int quarters);
    void look_from(Side side);
    void reset();

    void advance(float seconds);
    void finish_easing() { now_ = goal_; }
    bool easing() const { return now_ != goal_; }

    // Where it is heading, in degrees: 0 on the +z side and 90 on the +x side.
    float yaw() const { return goal_.yaw; }
    float pitch() const { return goal_.pitch; }
    RoomSize room() const { return size_; }
    Viewpoint viewpoint() const { return viewpoint_; }

    // The view that fits that many layers of the room into `area` of the window. The eye is the same for any number.
    View view(ivec2 window, Rect area, float layers = column_layers) const;

private:
    struct Stance {
        float yaw = 0;
        float pitch = 0;
        float zoom = 1;

        friend bool operator==(Stance, Stance) = default;
    };

    Stance home() const;
    float nearest_side() const;
    View straight_on(ivec2 window, Rect area) const;

    RoomSize size_;
    Viewpoint viewpoint_;
    Stance now_;
    Stance goal_;
};

}  // namespace roomfall::scene
