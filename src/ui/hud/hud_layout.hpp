#pragma once

#include "scene/camera.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// Where the parts of the display go round a room. A part that has no place is empty.
struct HudLayout {
    Rect room;
    Rect score;
    Rect hold;
    Rect next;
    Rect maps;
    Rect gauge;
    Rect gizmo;
    Rect meter;  // For the holed layers that threaten.
    Rect ghost;  // The small room of a recorded game.
    Rect card;
    Rect callouts;
    Rect freeze;
    Rect kill_modes;  // One line.
};

// What a mode adds to the display.
struct HudExtras {
    bool meter = false;
    bool ghost = false;
    bool buttons = true;     // The mouse's, which are in the area's top right corner.
    bool kill_modes = true;  // Unless a card says them.
    // Of a card that takes the place of the score and the preview, when it has to stand above the room. 0 for none.
    float card_height = 0;
    float score_height = 0;
};

// The room alone, with a place for the gizmo.
HudLayout lay_out_bare(const Gui& gui, Rect area);

// The same, and the meters of a Freeze and of a rising floor.
HudLayout lay_out_meters(const Gui& gui, Rect area, const Rules& rules);
// The parts stand close to the room, however wide `area` is.
HudLayout lay_out(const Gui& gui, Rect area, const Rules& rules, scene::Viewpoint viewpoint, HudExtras extras = {});

}  // namespace roomfall::ui
