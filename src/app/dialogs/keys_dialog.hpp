#pragma once

#include "app/navigation/dialog.hpp"
#include "ui/hud/keys.hpp"

namespace roomfall::app {

// The page of every key.
class KeysDialog final : public Dialog {
public:
    KeysDialog(ui::Gui& gui, Screen& screen)
        : gui_(gui),
          layout_(screen.view().layout()),
          players_(screen.sharing() == Sharing::Keyboard ? ui::Players::Two : ui::Players::One) {}

    std::optional<Route> run() override {
        return ui::keys_page(gui_, layout_, players_) ? std::optional<Route>(route::Stay{}) : std::nullopt;
    }
    bool cancel(const Press& press) override { return press.goes_back() || press.action == input::Action::Help; }

private:
    ui::Gui& gui_;
    input::Layout layout_;
    ui::Players players_;
};

}  // namespace roomfall::app
