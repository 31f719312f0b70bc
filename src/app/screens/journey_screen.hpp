#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/pages/journey_page.hpp"

namespace roomfall::app {

// The map of the Journey.
class JourneyScreen final : public MenuScreen {
public:
    JourneyScreen(Services& services, MenuState& menus);

    ui::Phrase name() const override;
    void resume() override { take_keys_ = true; }

private:
    void draw_card() override;
    void act() override;

    bool take_keys_ = true;
    ui::JourneyChoice choice_;
};

}  // namespace roomfall::app
