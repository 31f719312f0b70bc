#pragma once

#include "play/scores/progress.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// The month of `day`, with the results of its daily games, in the open card. Returns whether another day was chosen.
bool calendar(Gui& gui, const play::Progress& progress, play::Day today, play::Day& day);

// The day's best result as one line to send to a friend. Empty if there is none.
std::string daily_line(const Gui& gui, const play::Progress& progress, play::Day day);

}  // namespace roomfall::ui
