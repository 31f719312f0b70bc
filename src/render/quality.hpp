#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scene/maths.hpp"

namespace roomfall::render {

// The player's choice.
enum class Quality : std::uint8_t { Automatic, Fast, Fine };

// How the rooms are drawn. The interface always has all of the window's pixels.
struct Detail {
    float resolution = 1;        // As a share of the window's width and height; 2 at most.
    bool effects = false;        // Soft shadows and filtered textures.
    bool multisampling = false;  // And all else that is lavish: bevels, a glow, more sparks and a sky that moves.

    static constexpr Detail fine() { return {1, true, true}; }
    friend bool operator==(const Detail&, const Detail&) = default;
};

struct Level {
    Detail detail;
    // Of drawing the rooms anew, relative to Fast. The effects cost a software renderer more than this and a GPU less,
    // and the governor's margins allow for both.
    double cost;
};

// From the finest.
inline constexpr std::array<Level, 6> levels{
    {{Detail::fine(), 9}, {{1, true}, 3}, {{}, 1}, {{0.75F}, 0.6}, {{0.5F}, 0.42}, {{0.35F}, 0.36}}};

// Chooses the detail for Quality::Automatic, from two measurements and nothing else.
//
// The time between frames shows when the game is too slow, but not why, and under a display's rate it cannot show time
// to spare. So now and then the governor asks for one frame's drawing to be timed, and predicts from that what each
// other level would cost. It lowers the detail only if drawing is what makes the frames late, and raises it only if the
// new level would leave much of a frame free. It never tries a level on the screen to find out. If a prediction was
// wrong, it waits four times as long before the next rise.
class QualityGovernor {
public:
    Detail detail() const;

    // Call it before each frame. A small window is never drawn at a low resolution.
    void fit(scene::ivec2 window);
    // The time from a frame that painted to the next, if that was wanted at once.
    void note_interval(double seconds);
    // If so, the next frame is to draw the rooms anew, and be timed until the driver has finished.
    bool wants_timing() const { return purpose_ != Purpose::None; }
    void note_timing(double seconds);

private:
    enum class Purpose : std::uint8_t { None, Rise, Fall };

    double predicted(int level, double seconds_now) const;
    void consider_rise(double seconds);
    void consider_fall(double seconds);
    void move_to(int level);

    static constexpr int first_level = 2;  // What Quality::Fast draws, which any machine can start with.
    static constexpr double shortest_wait = 2;

    int level_ = first_level;  // From 0, the finest.
    int lowest_level_ = first_level;
    scene::ivec2 window_{0};
    Purpose purpose_ = Purpose::None;

    std::vector<double> intervals_;
    double late_interval_ = 0;
    // In seconds of animation: a still screen measures nothing, so its time does not count.
    double clock_ = 0;
    double next_rise_ = 0;
    double next_fall_ = 0;
    double no_rise_before_ = 0;
    double wait_ = shortest_wait;  // From one timing that changes nothing to the next.
    double patience_ = 8;          // From a fall to the next rise.
    int frames_ = 0;
};

}  // namespace roomfall::render
