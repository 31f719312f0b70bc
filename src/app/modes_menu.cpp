#include "app/modes_menu.hpp"

#include "app/play_screen.hpp"
#include "app/practice_screen.hpp"
#include "app/puzzle_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/showcase.hpp"
#include "app/versus_screen.hpp"
#include "play/rules_library.hpp"
#include "play/table_name.hpp"

namespace roomfall::app {
namespace {

using ui::ModeTab;

// The default room is wide, and slow to race in.
constexpr std::string_view first_room = "cross";

ui::ModeRoom room_for(ModeTab tab, ui::Rival rival, formats::RulesFile file) {
    if (tab > ModeTab::Dig && tab != ModeTab::Versus) {
        file.rules = play::without_goal(file.rules);
        return {std::move(file)};
    }
    const bool versus = tab == ModeTab::Versus;
    const std::optional<Rules> rules =
        with_mode(file.rules, versus ? play::Mode::Versus : play::races[static_cast<int>(tab)]);
    if (!rules) return {std::move(file), false};
    file.rules = *rules;
    return {std::move(file), true,
            play::table_name(*rules, rules->live, versus ? rival.occasion() : formats::Occasion{})};
}

}  // namespace

ModesMenu::ModesMenu(Shell& shell)
    : shell_(shell), shelf_(std::make_shared<const play::PuzzleShelf>(play::list_puzzles(shell.storage))) {
    play::RulesLibrary library = play::list_rules(shell.storage);
    for (play::LibraryEntry& entry : library.entries) library_.push_back(std::move(entry.rules));
    for (const formats::Script& puzzle : shelf_->puzzles) puzzle_ids_.push_back(play::puzzle_id(puzzle.setup));
    for (const auto& broken : {library.broken, shelf_->broken}) {
        for (const formats::Error& error : broken) shell.complain(error.message);
    }
    shell.scores.refresh();
    shell.modes.take_keys = true;
    if (shell.modes.room.empty())
        shell.modes.room =
            shell.chosen_rules.name == formats::default_preset().name ? first_room : shell.chosen_rules.name;
}

void ModesMenu::prepare(play::Day day) {
    const ui::ModesState& state = shell_.modes;
    const std::tuple wanted(state.tab, state.rival, day);
    if (std::exchange(prepared_for_, wanted) != wanted) {
        rooms_.clear();
        if (state.tab == ModeTab::Daily) {
            const formats::RulesFile file = play::daily_rules(day);
            rooms_.push_back(
                {file, true, play::table_name(file.rules, file.rules.live, formats::occasion::Daily{day})});
        } else {
            for (const formats::RulesFile& file : library_) rooms_.push_back(room_for(state.tab, state.rival, file));
        }
    }
    const scene::ivec2 size = ui::modes_picture_size(shell_.gui);
    if (pictured_ && pictured_->first == chosen().rules && pictured_->second == size) return;
    pictured_ = {chosen().rules, size};
    picture_ = picture_of(shell_, chosen().rules, size);
}

const ui::ModeRoom& ModesMenu::chosen() const {
    const auto named = [&](const ui::ModeRoom& room) { return room.rules.name == shell_.modes.room; };
    const auto found = std::find_if(rooms_.begin(), rooms_.end(), named);
    return found != rooms_.end() ? *found : rooms_.front();
}

void ModesMenu::start(play::Day day) {
    const ModeTab tab = shell_.modes.tab;
    if (tab == ModeTab::Practice) return shell_.go<PracticeScreen>(chosen().rules);
    if (tab == ModeTab::Versus) return shell_.go<VersusScreen>(chosen().rules, shell_.modes.rival);
    set_saved_game_aside(shell_);
    if (tab == ModeTab::Daily) return start_daily(shell_, day);
    start_game(shell_, chosen().rules);
}

bool ModesMenu::show() {
    if (!shell_.scores.all_read()) shell_.scores.work();
    const play::Day today = formats::day_of(shell_.host.date());
    const play::Day day = shell_.modes.day.value_or(today);
    prepare(day);
    const ui::ModeRoom& room = chosen();
    const ui::ModesChoice choice = ui::modes_page(
        shell_.gui, shell_.modes, {rooms_, room, picture_, *shelf_, puzzle_ids_, shell_.progress(), today});
    if (choice.start) start(day);
    if (choice.race) race_stored(shell_, *choice.race);
    if (choice.watch) watch_stored(shell_, *choice.watch, {.modes = true});
    if (choice.copy) copy_daily_result(shell_, day);
    if (choice.puzzle) shell_.go<PuzzleScreen>(shelf_, *choice.puzzle);
    return choice.back;
}

}  // namespace roomfall::app
