#pragma once

#include "ui/gui.hpp"

namespace roomfall::ui {

class LookTab {
public:
    void draw(Gui& gui, Settings& settings);

private:
    void picture_rows(Gui& gui, OwnPictures& pictures);

    OwnPictures followed_;
    OwnPictures typed_;
};

}  // namespace roomfall::ui
