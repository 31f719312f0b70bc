#pragma once

#include <optional>

#include "formats/world.hpp"
#include "play/storage/toml_edit.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct WorldChoice {
    std::optional<play::TomlEntry> change;  // To the world's file.
    bool revert = false;
    bool done = false;
};

// A row for each of a world's looks. It stands where the title menu does, so that the world is seen beside it.
WorldChoice world_page(Gui& gui, const formats::World& world, bool changed);

}  // namespace roomfall::ui
