#pragma once

#include "formats/date.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct SavedItem {
    std::string id;
    std::string title;
    std::string standing;  // Its score and its time, or the rounds of a match.
    formats::Date date = 0;
    scene::ImagePtr picture;  // Null until it has been drawn.
};

// Places among the items.
struct SavedChoice {
    std::optional<std::size_t> resume;
    std::optional<std::size_t> discard;
    bool back = false;
};

scene::ivec2 saved_picture_size(const Gui& gui);
// A line for each unfinished game.
SavedChoice saved_page(Gui& gui, std::span<const SavedItem> items);

}  // namespace roomfall::ui
