#pragma once

#include "audio/cue.hpp"

namespace roomfall::audio {

// The camera, as far as the ear cares. It looks at the room's centre.
struct Listener {
    float yaw = 0;    // In degrees. At 0 it stands toward +z, with +x at its right; at 90, toward +x.
    float pitch = 0;  // In degrees above the level.
    RoomSize room;
};

// A direction from the listener: x to the right, y up and z behind, as OpenAL has them.
struct Bearing {
    float x = 0;
    float y = 0;
    float z = -1;
};

// Rooms of every size spread equally wide between the ears.
Bearing bearing_of(Place place, const Listener& listener);

}  // namespace roomfall::audio
