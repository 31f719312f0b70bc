#include "scene/atmosphere.hpp"

#include <algorithm>
#include <utility>

#include "scene/readings.hpp"

namespace roomfall::scene {
namespace {

// In seconds.
constexpr float frosting = 0.4F;
constexpr float reddening = 0.6F;
constexpr float draining = 0.9F;
constexpr float changing_worlds = 2;
constexpr float least_danger = 1;   // So that it cannot flash.
constexpr float sky_period = 3600;  // Larger times would cost a shader its precision.

}  // namespace

void Atmosphere::follow(const Game& game, const Style& style) {
    const float seconds = std::exchange(passed_, 0);
    const bool at_once = !std::exchange(begun_, true) || style.comfort.reduced_motion;
    const bool gradual = style.lavish && !at_once;
    const auto toward = [&](float& share, bool on, float time, bool by_degrees) {
        share = by_degrees ? std::clamp(share + (on ? seconds : -seconds) / time, 0.F, 1.F) : on ? 1 : 0;
    };
    const bool endangered = style.aids.warning && !game.ended() && near_the_top(game);
    danger_left_ = endangered ? least_danger : game.ended() ? 0 : danger_left_ - seconds;
    toward(frost_, game.freeze().on(), frosting, gradual);
    toward(danger_, danger_left_ > 0, reddening, gradual);
    toward(drained_, game.loss() != nullptr, draining, !at_once && game.loss() != nullptr);

    const std::optional<formats::Sky> sky = style.shows_sky ? std::optional(style.world->sky) : std::nullopt;
    if (sky != backdrop_.sky) {
        backdrop_.last_sky = std::exchange(backdrop_.sky, sky);
        backdrop_.leaving = 1;
    }
    toward(backdrop_.leaving, false, changing_worlds, gradual && sky && backdrop_.last_sky);
    backdrop_.colour = style.look.room.background;
    if (gradual && sky) backdrop_.seconds = std::fmod(backdrop_.seconds + seconds * (1 - frost_), sky_period);
    const float grey = gradual ? drained_ : std::ceil(drained_);
    backdrop_.wash =
        grey > 0 ? vec4(vec3(0.62F, 0.62F, 0.68F), 0.85F * grey) : vec4(0.62F, 1.25F, 1.65F, 0.9F * frost_);
    backdrop_.rim = frost_ > 0 ? vec4(ink::ice, 0.55F * frost_) : vec4(ink::danger * 0.85F, 0.6F * danger_);
}

RoomLook Atmosphere::room(RoomLook look) const {
    look.walls = glm::mix(look.walls, rgb(0x3f8fb8), 0.75F * frost_);
    look.floor = glm::mix(look.floor, rgb(0x6f9fc0), 0.8F * frost_);
    return look;
}

Colour Atmosphere::light(Colour colour) const { return glm::mix(colour, rgb(0xd2f0ff), frost_); }

}  // namespace roomfall::scene
