#include "app/room/ghost_view.hpp"

#include "ui/hud/score_pane.hpp"

namespace roomfall::app {

using namespace ui::literals;

GhostView::GhostView(Presentation& presentation, const play::Ghost& ghost, const formats::RulesLook& look)
    : gui_(presentation.gui), ghost_(ghost), view_(presentation, ghost.game().rules().size, look) {
    view_.set_silent(true);
}

void GhostView::draw(const Game& own, const ui::HudLayout& layout, const FrameContext& frame, bool running,
                     std::vector<scene::DrawList>& rooms) {
    if (!layout.ghost.empty()) {
        rooms.push_back(view_.draw(ghost_.game(), frame,
                                   {.area = ui::ghost_room(gui_, layout.ghost), .running = running, .hud = false}));
    }
    const std::string& player = ghost_.record().summary.player;
    ui::draw_lead(gui_, layout, player.empty() ? gui_.tr("The ghost"_t) : gui_.tr("Ghost: {}"_t, {player}),
                  ghost_.lead(own));
}

}  // namespace roomfall::app
