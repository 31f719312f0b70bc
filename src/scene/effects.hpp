#pragma once

#include "core/game.hpp"
#include "scene/look.hpp"
#include "scene/particles.hpp"

namespace roomfall::scene {

// How great an erasure is. Each has the effects of those before it, and more.
enum class Grade : std::uint8_t { Line, Cross, Chain, Plane, Thaw, Emptied };

// What was scored, or the speed that was reached. The interface words it.
struct Popup {
    static constexpr float life = 1.7F;

    Score points = 0;
    UnitCounts units;
    bool cross = false;
    int wave = 1;
    Flair flair;
    Grade grade = Grade::Line;
    int speed = 0;  // Only of a new speed.
    float age = 0;
};

// The short-lived marks that answer what happens in the game. With reduced motion only those that say something are
// left.
class Effects {
public:
    void notice(const Event& event, const Game& game, const Style& style);
    // A cube that was erased with no wait is still seen to fade.
    void add_afterimage(Cell cell, Colour colour);
    // Fireworks, for a win, a medal or a new best.
    void celebrate(Colour colour, int rockets, RoomSize size, const Style& style);
    // The layers that are in sight, and how much lower than it is the piece is drawn.
    void set_frame(float layers, float piece_lowered);
    void advance(float seconds);
    void draw(Pen& pen) const { particles_.draw(pen); }

    // A wave's, and a speed's: one of each at most.
    const std::vector<Popup>& popups() const { return popups_; }
    // Whether the wave that is fading began with a flash. Nothing flashes more than three times a second.
    bool flashing() const { return flashing_; }

private:
    bool take_flash();
    float height(RoomSize size) const;
    void add_popup(const Popup& popup);
    void add_landing(const event::Locked& locked, bool flash);
    void add_rise(const event::Rose& rose, RoomSize size);
    void add_refusal(const event::Refused& refused, RoomSize size);
    void add_sweep(RoomSize size, Colour colour, int rings);
    void add_wave(const event::Erased& erased, Grade grade, const Style& style);
    void add_lines(const Erasure& erasure);
    void add_plane(RoomSize size, int y);
    void add_ripple(RoomSize size);
    void add_sparks(const Erasure& erasure, Grade grade, const Style& style);
    float random(float low, float high);

    Particles particles_;
    std::vector<Popup> popups_;
    Rng rng_{0, Stream::Effects};
    float since_flash_ = 1;
    bool flashing_ = false;
    bool thawing_ = false;
    float layers_ = column_layers;
    float piece_lowered_ = 0;
};

}  // namespace roomfall::scene
