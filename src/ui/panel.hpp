#pragma once

#include "ui/controls_tab.hpp"
#include "ui/look_tab.hpp"
#include "ui/rules_tab.hpp"

namespace roomfall::ui {

// The panel at the right of the window. It edits the settings in place, and returns what else it asks for.
class Panel {
public:
    bool open() const { return open_; }
    void set_open(bool open);
    void open_rules();
    // Opens it on the rules, with these pieces in the draft.
    void offer(PieceSet pieces);

    // What is left of the window beside it.
    Rect beside(const Gui& gui) const;
    PanelActions draw(Gui& gui, Settings& settings, const RulesView& rules, render::Detail detail);

    ControlsTab& controls() { return controls_; }

private:
    bool open_ = false;
    int tab_ = 0;
    RulesTab rules_;
    LookTab look_;
    ControlsTab controls_;
};

}  // namespace roomfall::ui
