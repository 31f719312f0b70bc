#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/pages/saved_page.hpp"

namespace roomfall::app {

// Every unfinished game, to be continued or discarded.
class SavedScreen final : public MenuScreen {
public:
    SavedScreen(Services& services, MenuState& menus);

    bool working() const override { return !unpictured_.empty(); }
    void work() override;
    int phase() const override { return discarding_ ? 1 : 0; }

private:
    void draw_card() override;
    void go_back() override;
    void act() override;

    std::vector<ui::SavedItem> items_;
    std::deque<play::SavedGame> unpictured_;
    std::optional<play::Playhead> playhead_;  // On its way to the end of the first of those.
    std::optional<std::size_t> discarding_;
    ui::SavedChoice choice_;
    std::optional<bool> confirmed_;
};

// As in "Sprint · Cross".
std::string title_of_saved(const ui::Gui& gui, const formats::Record& saved);

}  // namespace roomfall::app
