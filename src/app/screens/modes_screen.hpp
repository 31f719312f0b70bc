#pragma once

#include "app/screens/menu_screen.hpp"

namespace roomfall::app {

// The page of modes: it gathers what the page shows, and starts what is chosen there.
class ModesScreen final : public MenuScreen {
public:
    ModesScreen(Services& services, MenuState& menus);

    std::optional<double> changes_in() const override;
    ui::Phrase name() const override;
    void resume() override;

private:
    void draw_card() override;
    void act() override;
    play::Day today() const { return formats::day_of(services_.host.date()); }
    play::Day day() const { return menus_.modes.day.value_or(today()); }
    void prepare_rooms();
    const ui::ModeRoom& chosen() const;
    play::Plan plan();
    // Null if there is none.
    const play::SavedGame* saved_try_at(ui::PuzzleSource kind) const;
    Route route_to(ui::PuzzleSource kind);

    std::vector<formats::RulesFile> library_;
    play::PuzzleShelf shelf_;
    std::optional<std::tuple<ui::ModeTab, play::Rival, play::Day>> prepared_for_;
    std::vector<ui::ModeRoom> rooms_;
    std::optional<std::pair<formats::RulesFile, scene::ivec2>> pictured_;
    scene::ImagePtr picture_;
    ui::ModesChoice choice_;
};

}  // namespace roomfall::app
