#pragma once

#include <vector>

#include "formats/script.hpp"
#include "ui/hud/keys.hpp"

namespace roomfall::app {

struct LessonStep {
    enum class Goal : std::uint8_t {
        Commands,  // Give each of `keys`' actions once.
        Orbit,
        Target,  // Drop the piece there.
        CoverNothing,
    };

    ui::Phrase title;
    ui::Phrase text;
    std::vector<ui::KeyHint> keys;
    Goal goal = Goal::Commands;
    formats::Script position;
    Cells target;
    // In place of `text`, where that speaks of keys.
    ui::Phrase text_for_touch;
    ui::Phrase text_for_a_pad;
    bool shows_target = false;
    bool needs_a_pointer = false;  // A mouse or a finger.
};

// Each is set in a small room where nothing falls by itself.
const std::vector<LessonStep>& lesson_steps();

}  // namespace roomfall::app
