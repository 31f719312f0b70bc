#pragma once

#include "ui/backup_cards.hpp"

namespace roomfall::ui {

class LookTab {
public:
    FileActions draw(Gui& gui, Settings& settings);

private:
    void picture_rows(Gui& gui, OwnPictures& pictures);

    OwnPictures followed_;
    OwnPictures typed_;
};

}  // namespace roomfall::ui
