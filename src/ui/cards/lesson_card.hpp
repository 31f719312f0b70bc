#pragma once

#include "ui/hud/keys.hpp"

namespace roomfall::ui {

enum class Attempt : std::uint8_t { Trying, Done, Missed };

struct LessonView {
    int step = 0;
    int steps = 1;
    Phrase title;
    Phrase text;
    std::vector<KeyHint> keys;
    Attempt attempt = Attempt::Trying;
    std::string erases;
};

Rect beside_lesson_card(const Gui& gui, Rect area);
// At the left of `area`, or at its top if that is narrow. Returns whether the player asked to skip the lesson.
bool lesson_card(Gui& gui, Rect area, const LessonView& view);

}  // namespace roomfall::ui
