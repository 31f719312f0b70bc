#pragma once

#include "play/scores/progress.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct JourneyView {
    const play::Progress& progress;
    std::optional<float> reading;  // The share of the stored games that have been read, until all have.
    bool take_keys = false;        // The next stage takes the keyboard.
};

struct JourneyChoice {
    std::optional<std::size_t> stage;
    bool lesson = false;
    bool back = false;
};

// The map: a path through each world, with a medal at each stage. Every stage is open.
JourneyChoice journey_page(Gui& gui, const JourneyView& view);

}  // namespace roomfall::ui
