#pragma once

#include "play/rules/medal.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

using play::Marks;
using play::Medal;

Phrase phrase_for(Medal medal);
Rgba colour_of(Medal medal);

// A disc with one, two or three pips, so that it does not depend on its colour. With no medal it is a ring.
void draw_medal(Canvas& canvas, vec2 centre, float radius, Medal medal, float opacity = 1);

// What it takes, as in "1:30" or "12,000".
std::string mark_of(const Gui& gui, Medal medal, Marks marks, const Rules& rules);

// Gold's and silver's marks, side by side in `line`. Those above `within_reach` are dimmed.
void draw_marks(Canvas& canvas, Rect line, Marks marks, const Rules& rules, Medal within_reach = Medal::Gold);

// All three in the open card, with the one that was `earned` framed.
void medal_row(Gui& gui, Marks marks, const Rules& rules, Medal earned);

}  // namespace roomfall::ui
