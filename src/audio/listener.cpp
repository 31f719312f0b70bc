#include "audio/listener.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roomfall::audio {
namespace {

// From the centre, in half widths of the room. Any nearer, and the walls would be heard in one ear only.
constexpr float listener_distance = 4;
constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

}  // namespace

Bearing bearing_of(Place place, const Listener& listener) {
    const RoomSize room = listener.room;
    const auto half = [](int length) { return static_cast<float>(length) / 2; };
    const float reach = half(std::max(room.width, room.depth));
    const float x = (place.x - half(room.width)) / reach;
    const float y = place.y / half(room.ceiling()) - 1;
    const float z = (place.z - half(room.depth)) / reach;

    const float yaw = listener.yaw * radians_per_degree;
    const float pitch = listener.pitch * radians_per_degree;
    const float right = x * std::cos(yaw) - z * std::sin(yaw);
    const float nearer = x * std::sin(yaw) + z * std::cos(yaw);
    return {right, y * std::cos(pitch) - nearer * std::sin(pitch),
            y * std::sin(pitch) + nearer * std::cos(pitch) - listener_distance};
}

}  // namespace roomfall::audio
