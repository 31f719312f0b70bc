#include "app/screens/stage_screen.hpp"

#include "play/rules/identity.hpp"
#include "ui/hud/keys.hpp"

namespace roomfall::app {

using namespace ui::literals;

StageScreen::StageScreen(Services& services, formats::RulesFile stage, ui::Phrase way_out)
    : Screen(services),
      stage_(std::move(stage)),
      occasion_(formats::occasion::Stage{play::stage_id(stage_)}),
      place_(play::place_in_journey(occasion_)),
      way_out_(way_out),
      demo_(stage_),
      view_(services.presentation, stage_.rules.size, stage_.look) {}

void StageScreen::tick() {
    if (const std::optional<Events> events = demo_.tick()) return view_.notice(*events, demo_.game());
    view_.forget_motion();
    view_.set_silent(true);
    ++rounds_shown_;
}

void StageScreen::press(const Press& press) {
    if (press.goes_back()) return go(route::Back{});
    if (press.action) view_.press(press.button, *press.action, demo_.game());
}

const play::SavedGame* StageScreen::saved_game() const {
    for (const play::SavedGame& saved : services_.profile.sessions.saved()) {
        if (saved.record.summary.occasion == occasion_) return &saved;
    }
    return nullptr;
}

void StageScreen::act() {
    const std::optional<ui::StageChoice> choice = std::exchange(choice_, std::nullopt);
    if (choice == ui::StageChoice::Back) go(route::Back{});
    if (choice == ui::StageChoice::Skip) go(route::Stage{formats::journey()[place_.value() + 1].file});
    if (choice != ui::StageChoice::Start) return;
    if (const play::SavedGame* saved = saved_game()) return go(route::Continue{saved->id});
    go(route::Start{play::Plan::game(stage_, services_.next_seed())});
}

std::vector<scene::DrawList> StageScreen::draw(const FrameContext& frame) {
    const scene::Rect beside = ui::beside_stage_card(gui(), frame.area);
    RoomViewOptions options{.area = beside.grown(-gui().px(12)), .running = running(), .bare = true};
    options.area.high.y -= gui().px(gui().using_touch() ? 56 : 32);
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view_.draw(demo_.game(), frame, options));
    if (const std::vector<input::Action> keys = view_.keys_for(demo_.shown()); !keys.empty())
        ui::draw_route(gui(), beside, keys);
    if (!frame.cards) return rooms;
    const play::StageResult result = place_ ? services_.profile.progress().stage(*place_) : play::StageResult{};
    choice_ = ui::stage_card(gui(), frame.area, {stage_, place_, result, saved_game() != nullptr, way_out_});
    return rooms;
}

}  // namespace roomfall::app
