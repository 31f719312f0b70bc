#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/demo.hpp"
#include "app/room/room_view.hpp"
#include "play/library/own_things.hpp"
#include "ui/pages/modes_page.hpp"
#include "ui/pages/scores_page.hpp"

namespace roomfall::app {

// What the title and its pages share, and remember while they are closed.
struct MenuState {
    std::optional<Demo> demo;  // Behind them all. It is made when it is first seen.
    int demo_ticks = 0;
    ui::ModesState modes;
    ui::ScoresState scores;
    play::ThingKind things = play::ThingKind::Room;
    // A browser may erase what was stored. The title says so once, after the first finished game of a visit.
    bool remind_of_backups = false;
};

// The title or one of its pages: a card in front of the demo. While the panel's rules are open, the room that they
// would make takes the demo's place.
class MenuScreen : public Screen {
public:
    MenuScreen(Services& services, MenuState& menus) : Screen(services), menus_(menus) {}

    bool running() const override { return false; }
    void press(const Press& press) override;
    std::vector<scene::DrawList> draw(const FrameContext& frame) final;
    RoomView& view_of(int player) final;

protected:
    virtual void draw_card() = 0;
    // Esc, or a pad's B.
    virtual void go_back() { go(route::Back{}); }
    Demo& demo();

    MenuState& menus_;

private:
    struct Draft {
        formats::RulesFile file;
        Game game;
        RoomView view;
    };

    void follow_draft();

    std::optional<Draft> draft_;
};

}  // namespace roomfall::app
