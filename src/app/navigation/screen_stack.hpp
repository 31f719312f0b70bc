#pragma once

#include "app/navigation/dialog.hpp"
#include "app/navigation/screen.hpp"

namespace roomfall::app {

// The title at the bottom, whatever has been opened from it above, and perhaps a dialog over all. Only the top screen
// runs and is drawn, so going back always leads to where the player came from.
class ScreenStack {
public:
    Screen& top() const { return *screens_.back(); }
    bool at_title() const { return screens_.size() == 1; }
    Dialog* dialog() const { return dialog_.get(); }
    // It differs after each change.
    int changes() const { return changes_; }

    void push(std::unique_ptr<Screen> screen) {
        screens_.push_back(std::move(screen));
        ++changes_;
    }
    // The title stays.
    void pop() {
        if (at_title()) return;
        screens_.pop_back();
        ++changes_;
    }
    // Null for none.
    void set_dialog(std::unique_ptr<Dialog> dialog) {
        if (dialog || dialog_) ++changes_;
        dialog_ = std::move(dialog);
    }

private:
    std::vector<std::unique_ptr<Screen>> screens_;
    std::unique_ptr<Dialog> dialog_;
    int changes_ = 0;
};

}  // namespace roomfall::app
