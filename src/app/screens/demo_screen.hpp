#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/demo.hpp"
#include "app/room/pause.hpp"
#include "app/room/room_view.hpp"
#include "ui/cards/pause_menu.hpp"

namespace roomfall::app {

// The bot plays, for as long as anyone watches.
class DemoScreen final : public Screen {
public:
    DemoScreen(Services& services, const Game& start, const formats::RulesLook& look, ui::Phrase way_out);

    bool running() const override { return !pause_.paused(); }
    void tick() override { demo_.tick(); }
    int phase() const override { return pause_.paused() ? 1 : 0; }
    void press(const Press& press) override;
    std::vector<scene::DrawList> draw(const FrameContext& frame) override;
    RoomView& view_of(int /*player*/) override { return demo_.view(); }

private:
    void act() override;

    Demo demo_;
    Pause pause_;
    ui::Phrase way_out_;
    std::optional<ui::Corner> corner_;
    std::optional<ui::PauseChoice> choice_;
};

}  // namespace roomfall::app
