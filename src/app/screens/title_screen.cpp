#include "app/screens/title_screen.hpp"

#include "app/screens/saved_screen.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

// After this the demo rests, and a title screen that is left open costs nothing.
constexpr int demo_length = 20 * ticks_per_second;
constexpr int last_effects = 40;

}  // namespace

bool TitleScreen::running() const {
    return menus_.demo_ticks < demo_length + last_effects && !services_.profile.settings.comfort.reduced_motion &&
           !services_.panel.shows_rules();
}

void TitleScreen::tick() {
    // It never comes to rest in the middle of a fade.
    const bool fading = demo().game().status() == Status::Erasing;
    if (menus_.demo_ticks < demo_length || fading) demo().tick();
    if (!fading) ++menus_.demo_ticks;
}

ui::Phrase TitleScreen::name() const { return "Title"_t; }

void TitleScreen::resume() {
    menus_.demo_ticks = 0;
    if (std::exchange(menus_.remind_of_backups, false) && services_.host.may_erase_data())
        services_.notifier.notify(gui().tr(ui::erasure_warning()));
}

void TitleScreen::draw_card() {
    const Profile& profile = services_.profile;
    const formats::RulesFile& chosen = profile.chosen_rules();
    std::vector<ui::Option<Choice>> options{
        {Choice::Play, "Play"_t, ui::title_of(gui(), chosen.look, chosen.rules, play::mode_of(chosen.rules))},
        {Choice::Room, "Room"_t, "", true},
        {Choice::Games, "Games"_t},
        {Choice::Things, "Yours"_t, "", true},
        {Choice::Modes, "Modes"_t, gui().tr("Races, daily, puzzles, versus"_t)},
        {Choice::Online, "Online"_t, "", true},
        {Choice::Scores, "High scores"_t},
        {Choice::Settings, "Settings"_t},
        {Choice::Quit, "Quit"_t}};
    if (profile.settings.lesson_offered) {
        options.insert(options.begin() + 2, {Choice::Journey, "Journey"_t});
    } else {
        options.insert(options.begin(), {Choice::Journey, "Journey"_t, gui().tr("New here? Start with this."_t)});
    }
    if (services_.host.in_browser()) options.pop_back();
    if (const std::vector<play::SavedGame>& saved = profile.sessions.saved(); !saved.empty()) {
        const formats::Record& last = saved.front().record;
        options.insert(options.begin(),
                       {{Choice::Continue, "Continue"_t,
                         title_of_saved(gui(), last) + " · " + ui::number(gui(), last.summary.result.tally.score)},
                        {Choice::Saved, "Saved"_t, ui::number(gui(), std::ssize(saved)), true}});
    }
    choice_ = ui::title_menu(gui(), options);
}

void TitleScreen::act() {
    // The server has put the player back where they were.
    if (services_.online.lobby() != nullptr) return go(route::GoOnline{});
    if (!choice_) return;
    switch (*std::exchange(choice_, std::nullopt)) {
        case Choice::Continue: return go(route::Continue{services_.profile.sessions.saved().front().id});
        case Choice::Saved: return go(route::Open{Page::Saved});
        case Choice::Play: return start(services_.profile.chosen_rules());
        case Choice::Games: return go(route::Open{Page::Games});
        case Choice::Things: return go(route::Open{Page::Things});
        case Choice::Modes: return go(route::Open{Page::Modes});
        case Choice::Online: return go(route::GoOnline{});
        case Choice::Scores: return go(route::Open{Page::Scores});
        case Choice::Room: return go(route::Start{play::Plan::game(formats::default_preset(), services_.next_seed())});
        case Choice::Journey:
            return go(services_.profile.settings.lesson_offered ? Route(route::Open{Page::Journey}) : route::Lesson{});
        case Choice::Settings: return services_.panel.set_open(true);
        case Choice::Quit: return go(route::Quit{});
    }
}

}  // namespace roomfall::app
