#include "app/screens/journey_screen.hpp"

namespace roomfall::app {

using namespace ui::literals;

JourneyScreen::JourneyScreen(Services& services, MenuState& menus) : MenuScreen(services, menus) {
    services.profile.scores.refresh();
}

ui::Phrase JourneyScreen::name() const { return "Journey"_t; }

void JourneyScreen::draw_card() {
    Profile& profile = services_.profile;
    // Which stage is next is known only once the games have been read.
    const bool take_keys = !profile.reading() && std::exchange(take_keys_, false);
    choice_ = ui::journey_page(gui(), {profile.progress(), profile.reading(), take_keys});
}

void JourneyScreen::act() {
    const ui::JourneyChoice choice = std::exchange(choice_, {});
    if (choice.stage) go(route::Stage{formats::journey()[*choice.stage].file});
    if (choice.lesson) go(route::Lesson{});
    if (choice.back) go(route::Back{});
}

}  // namespace roomfall::app
