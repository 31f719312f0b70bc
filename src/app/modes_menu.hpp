#pragma once

#include "app/screen.hpp"

namespace roomfall::app {

// The title screen's page of modes: it gathers what the page shows, and starts what is chosen there.
class ModesMenu {
public:
    explicit ModesMenu(Shell& shell);

    // Returns whether the player wants to go back.
    bool show();

private:
    void prepare(play::Day day);
    const ui::ModeRoom& chosen() const;
    void start(play::Day day);

    Shell& shell_;
    std::vector<formats::RulesFile> library_;
    std::shared_ptr<const play::PuzzleShelf> shelf_;
    std::vector<std::string> puzzle_ids_;

    std::optional<std::tuple<ui::ModeTab, ui::Rival, play::Day>> prepared_for_;
    std::vector<ui::ModeRoom> rooms_;
    std::optional<std::pair<formats::RulesFile, scene::ivec2>> pictured_;
    scene::ImagePtr picture_;
};

}  // namespace roomfall::app
