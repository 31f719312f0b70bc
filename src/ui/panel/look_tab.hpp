#pragma once

#include "ui/panel/backup_cards.hpp"
#include "ui/panel/rules_tab.hpp"

namespace roomfall::ui {

struct WorldsView {
    std::span<const std::shared_ptr<const formats::World>> all;  // The built-in ones first.
    const formats::World* shown = nullptr;
};

class LookTab {
public:
    PanelActions draw(Gui& gui, settings::Settings& settings, const WorldsView& worlds);

private:
    void picture_rows(Gui& gui, settings::OwnPictures& pictures);

    settings::OwnPictures followed_;
    settings::OwnPictures typed_;
};

}  // namespace roomfall::ui
