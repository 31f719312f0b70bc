#include "app/title_screen.hpp"

#include "app/file_dialogs.hpp"
#include "app/lesson_screen.hpp"
#include "app/play_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/showcase.hpp"
#include "play/rules_library.hpp"
#include "play/table_name.hpp"
#include "ui/scores.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

// After this the demo rests, and a title screen that is left open costs nothing.
constexpr int demo_length = 20 * ticks_per_second;
constexpr int last_effects = 40;
constexpr int pieces_worth_asking = 10;  // Before a new game replaces a saved one.
constexpr std::uint64_t demo_seed = 3;

const formats::RulesFile& demo_rules() { return *formats::find_preset("cross"); }

}  // namespace

TitleScreen::TitleScreen(Shell& shell, const Landing& landing)
    : Screen(shell), demo_(shell, showcase(demo_rules().rules, demo_seed), demo_rules().look), table_(landing.table) {
    stage().set_silent(true);
    if (!table_.empty()) open(Page::Scores);
    if (landing.modes) open(Page::Modes);
    if (shell.backup_reminder == Shell::Reminder::Due && shell.host.may_erase_data()) {
        shell.backup_reminder = Shell::Reminder::Given;
        shell.tell(shell.gui.say(ui::erasure_warning()));
    }
}

bool TitleScreen::running() const {
    return page_ == Page::Menu && demo_ticks_ < demo_length + last_effects && !shell_.settings.comfort.reduced_motion;
}

bool TitleScreen::working() const { return page_ == Page::Games && games_pictured_ < games_.size(); }

void TitleScreen::tick() {
    // It never comes to rest in the middle of a fade.
    const bool fading = demo_.game().status() == Status::Erasing;
    if (demo_ticks_ < demo_length || fading) demo_.tick();
    if (!fading) ++demo_ticks_;
}

void TitleScreen::press(input::Button button, std::optional<input::Action> action) {
    if (goes_back(button)) return open(Page::Menu);
    if (action) stage().press(button, *action, demo_.game());
}

void TitleScreen::open(Page page) {
    page_ = page;
    if (page == Page::Scores) {
        shell_.scores.refresh();
        if (table_.empty()) table_ = play::table_name(shell_.chosen_rules.rules);
    } else if (page == Page::Modes) {
        modes_.emplace(shell_);
    } else if (page == Page::Games) {
        play::RulesLibrary library = play::list_rules(shell_.storage);
        for (const formats::Error& error : library.broken) shell_.complain(error.message);
        games_.clear();
        games_pictured_ = 0;
        for (play::LibraryEntry& entry : library.entries) games_.push_back({std::move(entry.rules)});
    }
}

void TitleScreen::play(const formats::RulesFile& rules) {
    shell_.choose(rules);
    const formats::Record* saved = shell_.saved.waiting();
    const Tally at_stake = saved != nullptr ? saved->summary.result.tally : Tally{};
    if (at_stake.score > 0 || at_stake.placed >= pieces_worth_asking) return open(Page::Replace);
    start_game(shell_, rules);
}

void TitleScreen::resume() {
    auto match = shell_.saved.resume();
    if (match) {
        match->find_pictures(shell_.with_pictures(match->look()));
        shell_.go<PlayScreen>(std::move(*match), Start::AfterACount);
    }
    open(Page::Menu);
}

void TitleScreen::show_menu() {
    enum class Choice : std::uint8_t { Continue, Play, Games, Modes, Scores, Lesson, Settings, Quit };
    ui::Gui& gui = shell_.gui;
    std::vector<ui::Option<Choice>> options{
        {Choice::Play, "Play"_t, ui::title_of(gui, shell_.chosen_rules.look, shell_.chosen_rules.rules)},
        {Choice::Games, "Games"_t},
        {Choice::Modes, "Modes"_t, gui.say("Races, daily, puzzles, versus"_t)},
        {Choice::Scores, "High scores"_t},
        {Choice::Settings, "Settings"_t},
        {Choice::Quit, "Quit"_t}};
    if (shell_.settings.lesson_offered) {
        options.insert(options.end() - 2, {Choice::Lesson, "Learn to play"_t});
    } else {
        options.insert(options.begin(), {Choice::Lesson, "Learn to play"_t, gui.say("New here? Two minutes."_t)});
    }
    if (shell_.host.in_browser()) options.pop_back();
    if (const formats::Record* saved = shell_.saved.waiting()) {
        options.insert(options.begin(), {Choice::Continue, "Continue"_t,
                                         ui::title_of(gui, saved->look, saved->setup.rules, saved->summary.occasion) +
                                             " · " + ui::number(gui, saved->summary.result.tally.score)});
    }
    const std::optional<Choice> choice = ui::title_menu(gui, options);
    if (!choice) return;
    switch (*choice) {
        case Choice::Continue: resume(); break;
        case Choice::Play: play(shell_.chosen_rules); break;
        case Choice::Games: open(Page::Games); break;
        case Choice::Modes: open(Page::Modes); break;
        case Choice::Scores: open(Page::Scores); break;
        case Choice::Lesson: shell_.go<LessonScreen>(); break;
        case Choice::Settings: shell_.panel.set_open(true); break;
        case Choice::Quit: shell_.quitting = true; break;
    }
}

void TitleScreen::show_games() {
    const scene::ivec2 size = ui::gallery_picture_size(shell_.gui);
    if (std::exchange(picture_size_, size) != size) games_pictured_ = 0;
    if (games_pictured_ < games_.size()) {
        ui::GalleryItem& game = games_[games_pictured_++];
        game.picture = picture_of(shell_, game.rules, size);
    }
    const ui::GalleryChoice choice = ui::gallery_page(shell_.gui, games_, shell_.chosen_rules.name);
    if (choice.play) play(games_[*choice.play].rules);
    if (choice.back || choice.build) open(Page::Menu);
    if (choice.build) shell_.panel.open_rules();
}

void TitleScreen::show_scores() {
    if (!shell_.scores.ready()) return;
    const ui::ScoresChoice choice = ui::scores_page(shell_.gui, shell_.scores.tables(), table_);
    if (choice.watch) watch_stored(shell_, *choice.watch, {table_});
    act_on(choice.files, shell_, *this);
    if (choice.progress) {
        shell_.modes.tab = ui::ModeTab::Progress;
        shell_.modes.plotted = table_;
        open(Page::Modes);
    }
    if (choice.back) open(Page::Menu);
}

void TitleScreen::show_replace() {
    enum class Choice : std::uint8_t { New, Continue, Back };
    ui::Gui& gui = shell_.gui;
    const auto choice = ui::ask<Choice>(
        gui, gui.window().centre(), {"replace", gui.say("A game is saved"_t), gui.say("A new game takes its place."_t)},
        {{Choice::New, "New game"_t}, {Choice::Continue, "Continue"_t}, {Choice::Back, "Back"_t}});
    if (choice == Choice::New) start_game(shell_, shell_.chosen_rules);
    if (choice == Choice::Continue) resume();
    if (choice == Choice::Back) open(Page::Menu);
}

std::vector<scene::DrawList> TitleScreen::show(const Moment& moment) {
    const scene::Rect area =
        shell_.panel.open() ? moment.area.grown(-shell_.gui.px(24)) : ui::beside_title_menu(shell_.gui);
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(demo_.game(), moment, {.area = area, .running = running(), .hud = false}));
    if (!moment.cards) return rooms;
    switch (page_) {
        case Page::Menu: show_menu(); break;
        case Page::Games: show_games(); break;
        case Page::Modes:
            if (modes_.value().show()) open(Page::Menu);
            break;
        case Page::Scores: show_scores(); break;
        case Page::Replace: show_replace(); break;
    }
    return rooms;
}

}  // namespace roomfall::app
