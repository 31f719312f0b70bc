#pragma once

#include <vector>

#include "scene/marks.hpp"

// What effects are made of. Each waits while its age is below 0, and fades until it reaches its life, in seconds.
namespace roomfall::scene {

// A box that changes shape.
struct Glow {
    vec3 low;
    vec3 high;
    vec3 growth{0};  // On each side, by the end.
    Ink ink;
    float life = 0;
    float age = 0;
};

// A level line round the room, that spreads and rises.
struct Ring {
    vec3 extent;  // Of the room, at the height at which it starts.
    float spread = 0;
    float rise = 0;
    Colour colour{1};
    float life = 0;
    float age = 0;
};

struct Spark {
    vec3 position;
    vec3 velocity;
    Colour colour;
    float size = 0;
    float life = 0;
    float age = 0;
};

struct Particles {
    std::vector<Glow> glows;
    std::vector<Ring> rings;
    std::vector<Spark> sparks;

    void advance(float seconds);
    void draw(Pen& pen) const;
};

template <typename Item>
void grow_old(std::vector<Item>& items, float seconds) {
    for (Item& item : items) item.age += seconds;
    std::erase_if(items, [](const Item& item) { return item.age >= item.life; });
}

}  // namespace roomfall::scene
