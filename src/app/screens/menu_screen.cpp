#include "app/screens/menu_screen.hpp"

#include "app/room/preview.hpp"
#include "ui/kit/menus.hpp"

namespace roomfall::app {
namespace {

// Few, since a slider asks for a new room in every frame.
constexpr int pieces_in_a_draft = 8;

}  // namespace

Demo& MenuScreen::demo() {
    if (menus_.demo) return *menus_.demo;
    const formats::RulesFile& rules = *formats::find_preset("cross");
    Demo& made = menus_.demo.emplace(services_.presentation, preview_game(rules.rules), rules.look);
    made.view().set_silent(true);
    return made;
}

RoomView& MenuScreen::view_of(int /*player*/) { return draft_ ? draft_->view : demo().view(); }

void MenuScreen::press(const Press& press) {
    if (press.goes_back()) return go_back();
    if (press.action) view().press(press.button, *press.action, draft_ ? draft_->game : demo().game());
}

void MenuScreen::follow_draft() {
    const formats::RulesFile& file = services_.rules_editor.draft();
    if (!services_.panel.shows_rules()) return draft_.reset();
    if ((draft_ && draft_->file == file) || find_problem(file.rules)) return;
    Rules rules = file.rules;
    rules.goal = {};
    draft_.emplace(
        Draft{file, preview_game(rules, pieces_in_a_draft), RoomView(services_.presentation, rules.size, file.look)});
}

std::vector<scene::DrawList> MenuScreen::draw(const FrameContext& frame) {
    follow_draft();
    const scene::Rect area = services_.panel.open() ? frame.area.grown(-gui().px(24)) : ui::beside_title_menu(gui());
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(draft_ ? draft_->game : demo().game(), frame,
                                {.area = area, .running = running(), .hud = false, .sets_music = true}));
    if (frame.cards) draw_card();
    return rooms;
}

}  // namespace roomfall::app
