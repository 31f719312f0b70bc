#pragma once

#include <optional>
#include <span>
#include <string>

#include "play/library/own_things.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct ThingItem {
    play::OwnThing thing;
    // These come when it is first in sight.
    std::optional<std::string> detail;
    scene::ImagePtr picture;
};

struct ThingsChoice {
    // Places among the items.
    std::optional<std::size_t> open;
    std::optional<std::size_t> share;
    std::optional<std::size_t> more;
    std::optional<std::size_t> undescribed;  // The first in sight that has no detail yet.

    bool make = false;
    bool open_file = false;
    bool paste = false;
    bool show_folder = false;
    bool back = false;
};

scene::ivec2 thing_picture_size(const Gui& gui);
std::string title_of(const Gui& gui, const play::OwnThing& thing);
// A tab for each kind, and a line for each of `items`, which are of that kind. `folder` is empty in a browser.
ThingsChoice things_page(Gui& gui, play::ThingKind& kind, std::span<const ThingItem> items, const std::string& folder);

}  // namespace roomfall::ui
