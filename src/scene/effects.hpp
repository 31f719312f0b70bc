#pragma once

#include <vector>

#include "core/game.hpp"
#include "scene/look.hpp"
#include "scene/marks.hpp"

namespace roomfall::scene {

// A score that floats up from where it was made. The interface words it.
struct Popup {
    static constexpr float life = 1.3F;

    vec3 position{0};
    Score points = 0;
    UnitCounts units;
    bool cross = false;
    int wave = 1;
    Flair flair;
    float age = 0;
};

// The short-lived marks that answer what happens in the game.
class Effects {
public:
    void notice(const Event& event, const Game& game, const Style& style);
    // A cube that was erased with no wait is still seen to fade.
    void add_afterimage(Cell cell, Colour colour);
    void advance(float seconds);
    void draw(Pen& pen) const;

    const std::vector<Popup>& popups() const { return popups_; }

private:
    // A box that changes shape as it fades.
    struct Glow {
        vec3 low;
        vec3 high;
        vec3 growth{0};  // On each side, by the end.
        Ink ink;
        float life = 0;
        float age = 0;
    };
    struct Spark {
        vec3 position;
        vec3 velocity;
        Colour colour;
        float life = 0;
        float age = 0;
    };

    void add_landing(const event::Locked& locked);
    void add_rise(const event::Rose& rose, RoomSize size);
    void add_frost(RoomSize size);
    void add_refusal(const event::Refused& refused, RoomSize size);
    void add_bursts(const event::Erased& erased);
    void add_sparks(const event::Erased& erased, Palette palette);
    void add_popup(const event::Erased& erased);
    float random(float low, float high);

    std::vector<Glow> glows_;
    std::vector<Spark> sparks_;
    std::vector<Popup> popups_;
    Rng rng_{0, Stream::Effects};
};

}  // namespace roomfall::scene
