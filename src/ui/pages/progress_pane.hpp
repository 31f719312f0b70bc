#pragma once

#include <span>

#include "play/scores/progress.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// The totals, the best of each table, and a plot of the table named `plotted`, in the open card.
void progress_pane(Gui& gui, const play::Progress& progress, play::Day today, std::span<const std::string> puzzle_ids,
                   std::string& plotted);

// A star for a puzzle that was solved alone, and a tick for one that took hints.
void draw_badge(Canvas& canvas, vec2 centre, play::Solving solving);

}  // namespace roomfall::ui
