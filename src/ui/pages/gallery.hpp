#pragma once

#include <optional>
#include <vector>

#include "formats/rules_file.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {

struct GalleryItem {
    formats::RulesFile rules;
    scene::ImagePtr picture;  // Null until it has been drawn.
};

struct GalleryChoice {
    std::optional<std::size_t> play;
    bool build = false;  // The player wants to make their own.
    bool back = false;
};

scene::ivec2 gallery_picture_size(const Gui& gui);
// A card for each game, with its picture and a line about it. The one named `current` has the keyboard at first.
GalleryChoice gallery_page(Gui& gui, const std::vector<GalleryItem>& items, std::string_view current);

}  // namespace roomfall::ui
