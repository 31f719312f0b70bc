#pragma once

#include "ui/panel/backup_cards.hpp"

namespace roomfall::ui {

class LookTab {
public:
    FileActions draw(Gui& gui, settings::Settings& settings);

private:
    void picture_rows(Gui& gui, settings::OwnPictures& pictures);

    settings::OwnPictures followed_;
    settings::OwnPictures typed_;
};

}  // namespace roomfall::ui
