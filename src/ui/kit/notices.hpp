#pragma once

#include <deque>
#include <optional>
#include <string>

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

enum class Tone : std::uint8_t { News, Trouble };

// Messages at the top of the window. Each stays long enough to read, and a click sends it away.
class Notices {
public:
    void add(std::string text, Tone tone);
    void draw(Gui& gui, Rect area, double now);
    // When the next one goes.
    std::optional<double> next_change() const;

private:
    struct Notice {
        std::string text;
        Tone tone;
        std::optional<double> until;  // None before it has been shown.
    };

    std::deque<Notice> notices_;
};

}  // namespace roomfall::ui
