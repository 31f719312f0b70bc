#pragma once

#include "app/room/frame_context.hpp"
#include "app/room/ghost_view.hpp"
#include "app/room/pacemaker.hpp"
#include "app/screens/session_screen.hpp"
#include "app/services/services.hpp"

namespace roomfall::app {

// A game alone, from its first piece to its results: a classic one, a race, a stage or the daily game.
class PlayScreen final : public SessionScreen {
public:
    PlayScreen(Services& services, Entry entry);

private:
    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    void after_tick(const Events& events) override;
    std::string remark() const override;
    const std::string& title();

    std::optional<GhostView> ghost_;
    std::optional<Pacemaker> pacemaker_;
    // Working out a changed preset's title takes too long for every frame.
    std::string title_;
    std::optional<std::pair<LiveRules, std::string>> titled_for_;  // With the language.
};

}  // namespace roomfall::app
