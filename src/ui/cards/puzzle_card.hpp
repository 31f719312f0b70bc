#pragma once

#include "play/round/run.hpp"
#include "play/scores/progress.hpp"
#include "ui/hud/hud.hpp"

namespace roomfall::ui {

// As HudExtras::card_height.
float puzzle_card_height(const Rules& rules);

struct PuzzleView {
    PieceLook pieces;
    std::string title;
    std::string place;   // As in "3 / 40"; empty for a puzzle from a file.
    std::string advice;  // From the hints so far.
    bool hopeless = false;
    bool can_undo = false;
    bool more_hints = false;
    // Its clock and score take the place of the title, and Hint is Skip.
    const play::Run* run = nullptr;
};

// The goal, the pieces that are left, and buttons for Undo, Retry and Hint. It leaves the keys to the game.
std::optional<input::Action> puzzle_card(Gui& gui, Rect place, const PuzzleView& view);

// In the open card: the star or the tick of a solved puzzle, and its time.
void solved_row(Gui& gui, play::Solving solving, Tick ticks);

// A button that shows the key that does the same. With no `name`, it has the action's.
bool key_button(Gui& gui, input::Action action, float width, bool enabled, Phrase name = {});

}  // namespace roomfall::ui
