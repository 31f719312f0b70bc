#pragma once

#include <set>
#include <utility>

#include "ui/kit/desktop.hpp"

struct ImFont;

namespace roomfall::ui {

// Letters that the system draws, on their way into the font atlas.
class LentLetters {
public:
    // Before the atlas is baked: keeps places for those of `characters` that the desktop can draw.
    void add(const Desktop& desktop, const std::set<char32_t>& characters, ImFont* font, int line_height);
    // After: fills the places.
    void paint(unsigned char* atlas_coverage, int atlas_width) const;

private:
    std::vector<std::pair<int, Letter>> placed_;  // Each with the number of its place.
};

}  // namespace roomfall::ui
