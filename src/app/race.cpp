#include "app/race.hpp"

#include "ui/score_pane.hpp"

namespace roomfall::app {

using namespace ui::literals;

Race::Race(Shell& shell, formats::Record record, const formats::RulesLook& look)
    : shell_(shell), ghost_(std::move(record)), stage_(shell, ghost_.game().rules().size, look) {
    stage_.set_silent(true);
}

void Race::show(const Game& own, const Stage& beside, const Moment& moment, bool running,
                std::vector<scene::DrawList>& rooms) {
    ui::Gui& gui = shell_.gui;
    const ui::HudLayout& layout = beside.hud_layout();
    if (!layout.ghost.empty()) {
        rooms.push_back(stage_.show(ghost_.game(), moment,
                                    {.area = ui::ghost_room(gui, layout.ghost), .running = running, .hud = false}));
    }
    const std::string& player = ghost_.record().summary.player;
    ui::draw_lead(gui, layout, player.empty() ? gui.say("The ghost"_t) : gui.say("Ghost: {}"_t, {player}),
                  ghost_.lead(own));
}

}  // namespace roomfall::app
