#pragma once

#include <string>

#include "audio/volumes.hpp"
#include "input/bindings.hpp"
#include "input/steering.hpp"
#include "render/quality.hpp"
#include "scene/look.hpp"

namespace roomfall::settings {

// Paths of the player's own pictures; empty for the game's.
struct OwnPictures {
    std::string cubes;
    std::string floor;
    std::string walls;
    std::string background;

    friend bool operator==(const OwnPictures&, const OwnPictures&) = default;
};

struct Controls {
    input::Bindings bindings;
    std::array<input::Bindings, 2> halves = input::Bindings::halves();  // For two players at one keyboard.
    input::Handling deep_handling{.repeat_period = 3};
    input::Handling flat_handling;
    bool pointer_steers = true;
    bool invert_orbit = false;

    input::Handling handling_in(input::Layout layout) const {
        return layout == input::Layout::Flat ? flat_handling : deep_handling;
    }
    input::Handling& handling(input::Layout layout) {
        return layout == input::Layout::Flat ? flat_handling : deep_handling;
    }
    friend bool operator==(const Controls&, const Controls&) = default;
};

struct Display {
    render::Quality quality = render::Quality::Automatic;
    float ui_scale = 1;
    std::string language;  // A catalogue's code; empty to follow the locale.
    bool full_screen = false;

    friend bool operator==(const Display&, const Display&) = default;
};

// Which of the results' figures are shown during a game too.
struct LiveFigures {
    bool pace = false;
    bool keys = false;
    bool kinds = false;
    bool splits = false;
    bool attack = true;  // Only in versus.
    bool best = false;

    friend bool operator==(LiveFigures, LiveFigures) = default;
};

// The player's choices. None can change a score.
struct Settings {
    scene::Look look;
    std::string world;  // By name; empty for each game's own.
    OwnPictures pictures;
    scene::Aids aids;
    LiveFigures figures;
    scene::Comfort comfort;
    Controls controls;
    audio::Volumes volumes;
    Display display;
    std::string last_name;
    bool lesson_offered = false;
    std::string web_page;  // Where the player's links lead. Empty for the page or the server that they are on.

    friend bool operator==(const Settings&, const Settings&) = default;
};

// What the panel offers and the settings file may hold.
namespace ranges {
inline constexpr Range repeat_delay{1, 30};
inline constexpr Range repeat_period{0, 12};
inline constexpr Range soft_drop_period{0, 12};
inline constexpr Range repeat_cut{0, 12};
inline constexpr float least_alpha = 0.1F;
inline constexpr float light_reach = 2;
inline constexpr float least_ui_scale = 0.75F;
inline constexpr float most_ui_scale = 1.5F;
}  // namespace ranges

}  // namespace roomfall::settings
