#include "scene/particles.hpp"

namespace roomfall::scene {
namespace {

constexpr float gravity = 5;  // Cubes a second, each second.
constexpr float drag = 2.6F;  // A spark slows by a factor of e this often in a second.

vec3 place_of(const Spark& spark, float age) {
    return spark.position + spark.velocity * ((1 - std::exp(-drag * age)) / drag) - vec3(0, gravity * age * age / 2, 0);
}

}  // namespace

void Particles::advance(float seconds) {
    grow_old(glows, seconds);
    grow_old(rings, seconds);
    grow_old(sparks, seconds);
}

void Particles::draw(Pen& pen) const {
    for (const Glow& glow : glows) {
        if (glow.age < 0) continue;
        const float left = 1 - glow.age / glow.life;
        const vec3 growth = glow.growth * (1 - left * left);
        Ink ink = glow.ink;
        ink.fill = faded(ink.fill, left);
        ink.border = faded(ink.border, left);
        pen.box(glow.low - growth, glow.high + growth, ink);
    }
    for (const Ring& ring : rings) {
        if (ring.age < 0) continue;
        const float left = 1 - ring.age / ring.life;
        const float gone = 1 - left * left;
        const vec3 out = vec3(1, 0, 1) * (0.05F + ring.spread * gone);
        const vec3 height(0, ring.extent.y + ring.rise * gone, 0);
        pen.ring(height - out, ring.extent + out, 2 + 5 * left,
                 {.fill = rgba(ring.colour, std::min(1.F, 1.6F * left))});
    }
    for (const Spark& spark : sparks) {
        if (spark.age < 0) continue;
        const float left = 1 - spark.age / spark.life;
        const vec3 at = place_of(spark, spark.age);
        pen.line(place_of(spark, std::max(0.F, spark.age - 0.07F)), at, 1.5F,
                 {.fill = rgba(spark.colour, 0.6F * left)});
        pen.diamond(at, spark.size * (0.25F + 0.75F * left),
                    {.fill = rgba(glm::mix(spark.colour, white, 0.5F * left), std::min(1.F, 3 * left))});
    }
}

}  // namespace roomfall::scene
