#pragma once

#include <vector>

#include "formats/script.hpp"
#include "ui/keys.hpp"

namespace roomfall::app {

struct LessonStep {
    enum class Goal : std::uint8_t {
        Commands,  // Give each of `keys`' actions once.
        Orbit,
        Erase,  // Drop the piece on `target`.
    };

    ui::Phrase title;
    ui::Phrase text;
    std::vector<ui::KeyHint> keys;
    Goal goal = Goal::Commands;
    formats::Script position;
    Cells target;
};

// Each is set in a small room where nothing falls by itself.
const std::vector<LessonStep>& lesson_steps();

}  // namespace roomfall::app
