#pragma once

#include "play/session/rules_editor.hpp"
#include "ui/panel/controls_tab.hpp"
#include "ui/panel/look_tab.hpp"
#include "ui/panel/rules_tab.hpp"

namespace roomfall::ui {

// The panel at the right of the window. It edits the settings in place, and returns what else it asks for.
class Panel {
public:
    bool open() const { return open_; }
    void set_open(bool open);
    void open_rules();
    // The same for one of the player's own rooms, which must be the chosen rules, until the panel is closed.
    void edit_room(play::LibraryEntry room);
    bool shows_rules() const;
    // What is left of the window beside it.
    Rect beside(const Gui& gui) const;
    PanelActions draw(Gui& gui, settings::Settings& settings, play::RulesEditor& rules, render::Detail detail,
                      const WorldsView& worlds);

    ControlsTab& controls() { return controls_; }

private:
    bool open_ = false;
    int tab_ = 0;
    RulesTab rules_;
    LookTab look_;
    ControlsTab controls_;
};

}  // namespace roomfall::ui
