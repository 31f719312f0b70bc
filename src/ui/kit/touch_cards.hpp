#pragma once

#include <optional>
#include <string>

#include "ui/kit/gui.hpp"

// What a finger needs of the cards, and a mouse does not.
namespace roomfall::ui {

// On a phone or a tablet, the rows and buttons that are drawn while it lives are taller.
class FingerSized {
public:
    explicit FingerSized(Gui& gui);
    FingerSized(const FingerSized&) = delete;
    FingerSized& operator=(const FingerSized&) = delete;
    ~FingerSized();

    // By how many pixels.
    static float extra_height(Gui& gui) { return gui.desktop().handheld() ? 2 * gui.px(6) : 0; }
};

// The rest are for use between frames.

// Moves the contents of the list or card at `at` down by `pixels`. False if nothing there scrolls.
bool scroll_at(vec2 at, float pixels);

bool tooltip_shown();

// The text of the field that is being edited, if the pointer is over it.
std::optional<std::string> field_under_pointer();

}  // namespace roomfall::ui
