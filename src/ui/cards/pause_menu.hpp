#pragma once

#include "ui/kit/menus.hpp"

namespace roomfall::ui {

enum class PauseChoice : std::uint8_t { Resume, Undo, Redo, Restart, End, Hint, Tools, Skip, Share, Settings, Leave };

// The one menu of every paused game.
struct PauseView {
    std::vector<Option<PauseChoice>> own;  // What this game adds, between Resume and Settings.
    Phrase way_out;
    bool saves = false;   // Leaving keeps the game.
    int layers = 0;       // Of the stack, if it can be cut.
    bool shared = false;  // It is played for a shared table, whose clock does not stop.
};

// `layers_shown` is changed by the menu's slider, and is column_layers for no cut.
std::optional<PauseChoice> pause_menu(Gui& gui, vec2 centre, const PauseView& view, int& layers_shown);

}  // namespace roomfall::ui
