#pragma once

#include <memory>
#include <span>

#include "render/moving_pass.hpp"
#include "render/still_pass.hpp"

namespace roomfall::render {

using Rooms = std::span<const scene::DrawList>;

// A room whose still part is to be drawn again, with the whole pixels that it covered and covers.
struct StaleRoom {
    std::size_t room = 0;
    Rect place;
};

// Draws the parts of the rooms. It keeps their meshes in the GL, whatever they are drawn on.
class RoomPasses {
public:
    Tools tools;

    void draw_background(Rooms rooms, const Target& target);
    // With their depth, which the moving parts are then drawn against.
    void draw_stills(Rooms rooms, const Target& target);
    // The same for some of them. The others keep their depth.
    void draw_stills(Rooms rooms, std::span<const StaleRoom> stale, const Target& target);
    void draw_moving(Rooms rooms, const Target& target, const Damage& damage);
    void draw_all(Rooms rooms, const Target& target);

private:
    std::vector<StillPass> stills_;
    MovingPass moving_;
};

// What differs from the last frame, other than marks and loose cubes.
struct Change {
    bool background = false;  // And so everything.
    std::vector<StaleRoom> stale;
};

// A picture of the rooms without the interface, kept from frame to frame.
class RoomPicture {
public:
    // It keeps the background and the still parts too, and draws only inside the damage.
    static std::unique_ptr<RoomPicture> cached(ivec2 size);
    // With multisampling and a glow. It is drawn whole at any change.
    static std::unique_ptr<RoomPicture> full(ivec2 size);

    virtual ~RoomPicture() = default;

    // `damage` covers all that has changed.
    virtual void update(RoomPasses& passes, Rooms rooms, const Change& change, const Damage& damage) = 0;
    virtual const Target& target() const = 0;
};

}  // namespace roomfall::render
