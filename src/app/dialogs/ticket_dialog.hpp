#pragma once

#include "app/navigation/dialog.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::app {

// Holds a shared game back until its ticket has come, or has been waited for long enough. Mostly it is never seen.
class TicketDialog final : public Dialog {
public:
    TicketDialog(Services& services, route::Start start) : services_(services), start_(std::move(start)) {}

    bool working() const override { return true; }
    std::optional<Route> run() override {
        using namespace ui::literals;
        online::SharedGames& games = services_.shared.games();
        if (!games.awaits_ticket()) {
            games.use_ticket(start_.plan);
            start_.asked_for_ticket = true;
            return std::move(start_);
        }
        if (games.waited() > unnoticed) {
            ui::Gui& gui = services_.presentation.gui;
            ui::Canvas canvas = ui::Canvas::hud(gui);
            ui::draw_banner(canvas, gui.window().centre(), gui.tr("Waiting for the server…"_t), ui::colours::text);
        }
        return std::nullopt;
    }

private:
    static constexpr online::Seconds unnoticed{0.5};

    Services& services_;
    route::Start start_;
};

}  // namespace roomfall::app
