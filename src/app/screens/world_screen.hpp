#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/pages/world_page.hpp"

namespace roomfall::app {

// Edits one of the player's worlds, with the demo's room in it. Each change is made to the file's own text, so its
// comments and its other keys stay as they are.
class WorldScreen final : public MenuScreen {
public:
    WorldScreen(Services& services, MenuState& menus, route::EditWorld edited);
    ~WorldScreen() override { services_.presentation.worlds.try_out(nullptr); }

    void persist() override;

private:
    void draw_card() override { choice_ = ui::world_page(gui(), *world_, text_ != first_.text); }
    void act() override;
    void show(std::string text);

    play::Place file_;
    play::WorldFile first_;
    std::string text_;
    std::string stored_;
    WorldPtr world_;
    ui::WorldChoice choice_;
};

}  // namespace roomfall::app
