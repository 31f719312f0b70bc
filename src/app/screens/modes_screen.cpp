#include "app/screens/modes_screen.hpp"

#include "app/room/preview.hpp"
#include "app/screens/puzzle_screen.hpp"
#include "app/services/sharing.hpp"
#include "play/library/rules_library.hpp"
#include "play/rules/generated.hpp"
#include "play/rules/table_name.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using ui::ModeTab;

// For a player whose chosen room is wide, and slow to race in.
constexpr std::string_view first_room = "cross";
// So that a puzzle's number is short enough to be told to a friend.
constexpr std::uint64_t first_endless_numbers = 1'000'000;

ui::ModeRoom room_for(ModeTab tab, play::Rival rival, formats::RulesFile file) {
    if (tab > ModeTab::Dig && tab != ModeTab::Versus) {
        file.rules = play::without_goal(file.rules);
        return {std::move(file)};
    }
    const bool versus = tab == ModeTab::Versus;
    const std::optional<Rules> rules =
        with_mode(file.rules, versus ? play::Mode::Versus : play::races[static_cast<int>(tab)]);
    if (!rules) return {std::move(file), false};
    file.rules = *rules;
    const std::string table = play::table_name(*rules, rules->live, versus ? rival.occasion() : formats::Occasion{});
    return {std::move(file), true, table, formats::race_marks(table)};
}

}  // namespace

ModesScreen::ModesScreen(Services& services, MenuState& menus)
    : MenuScreen(services, menus), shelf_(play::list_puzzles(services.profile.storage)) {
    const play::RulesLibrary library = play::list_rules(services.profile.storage);
    for (const play::LibraryEntry& entry : library.entries) library_.push_back(entry.rules.room());
    for (const auto& broken : {library.broken, shelf_.broken}) services.notifier.report_errors(broken);
    services.notifier.report_errors(shelf_.remarks);
    services.profile.scores.refresh();
    menus.modes.take_keys = true;
    const std::string& chosen_name = services.profile.chosen_rules().name;
    if (menus.modes.room.empty())
        menus.modes.room = chosen_name == formats::default_preset().name ? first_room : chosen_name;
    prepare_rooms();
}

// At midnight there is another daily game.
std::optional<double> ModesScreen::changes_in() const {
    return static_cast<double>(formats::start_of(today() + std::chrono::days(1)) - services_.host.date());
}

ui::Phrase ModesScreen::name() const { return menus_.modes.tab == ModeTab::Puzzles ? "Puzzles"_t : "Modes"_t; }

void ModesScreen::resume() {
    shelf_ = play::list_puzzles(services_.profile.storage);
    menus_.modes.take_keys = true;
}

void ModesScreen::prepare_rooms() {
    const ui::ModesState& state = menus_.modes;
    const std::tuple wanted(state.tab, state.rival, day());
    if (std::exchange(prepared_for_, wanted) == wanted) return;
    rooms_.clear();
    if (state.tab == ModeTab::Daily) {
        const play::Plan daily = play::Plan::daily(day());
        rooms_.push_back({daily.rules_file(), true, play::table_name(daily.rules_name, daily.occasion), daily.marks});
    } else {
        for (const formats::RulesFile& file : library_) rooms_.push_back(room_for(state.tab, state.rival, file));
    }
}

const ui::ModeRoom& ModesScreen::chosen() const {
    const auto named = [&](const ui::ModeRoom& room) { return room.rules.name == menus_.modes.room; };
    const auto found = std::find_if(rooms_.begin(), rooms_.end(), named);
    return found != rooms_.end() ? *found : rooms_.front();
}

play::Plan ModesScreen::plan() {
    const formats::RulesFile& rules = chosen().rules;
    switch (menus_.modes.tab) {
        case ModeTab::Daily: return play::Plan::daily(day());
        case ModeTab::Practice: return play::Plan::practice(rules, services_.next_seed());
        case ModeTab::Versus: return play::Plan::versus(rules, services_.next_seed(), menus_.modes.rival);
        default: return play::Plan::game(rules, services_.next_seed());
    }
}

const play::SavedGame* ModesScreen::saved_try_at(ui::PuzzleSource kind) const {
    const auto is_it = [&](const formats::Summary& summary) {
        if (kind == ui::PuzzleSource::Run) return summary.as<formats::occasion::Run>() != nullptr;
        const auto* puzzle = summary.as<formats::occasion::Generated>();
        if (puzzle == nullptr) return false;
        if (kind == ui::PuzzleSource::OfTheDay) return puzzle->day == today();
        const PuzzleSeed seed = puzzle->id.seed;
        return !puzzle->day && seed.grade == static_cast<Grade>(kind) &&
               (puzzle->one_goal ? std::optional(seed.goal) : std::nullopt) == menus_.modes.endless_goal;
    };
    for (const play::SavedGame& saved : services_.profile.sessions.saved()) {
        if (is_it(saved.record.summary)) return &saved;
    }
    return nullptr;
}

Route ModesScreen::route_to(ui::PuzzleSource kind) {
    if (const play::SavedGame* saved = saved_try_at(kind)) return route::Continue{saved->id};
    if (kind == ui::PuzzleSource::OfTheDay)
        return route::Start{play::Plan::generated(play::puzzle_of_the_day(today()))};
    if (kind == ui::PuzzleSource::Run) return route::Start{play::Plan::run(services_.next_seed())};
    const std::uint64_t number = services_.next_seed() % first_endless_numbers;
    return route::Start{
        play::Plan::generated(play::endless_puzzle(number, static_cast<Grade>(kind), menus_.modes.endless_goal))};
}

void ModesScreen::act() {
    prepare_rooms();
    const ui::ModesChoice choice = std::exchange(choice_, {});
    if (choice.start && chosen().possible) go(route::Start{plan()});
    if (choice.race) go(race_stored(services_, *choice.race));
    if (choice.watch) go(watch_stored(services_, *choice.watch));
    if (choice.copy) copy_daily_result(services_, day());
    if (choice.puzzle) go(route_to_puzzle(services_.profile.sessions, shelf_.puzzles[*choice.puzzle]));
    if (choice.generated) go(route_to(*choice.generated));
    if (choice.back) go(route::Back{});
}

void ModesScreen::draw_card() {
    const formats::RulesFile& rules = chosen().rules;
    const scene::ivec2 size = ui::modes_picture_size(gui());
    if (services_.presentation.renderer != nullptr &&
        (!pictured_ || pictured_->first != rules || pictured_->second != size)) {
        pictured_ = {rules, size};
        picture_ = picture_of(services_.presentation, preview_game(rules.rules), rules.look, size);
    }
    Profile& profile = services_.profile;
    choice_ = ui::modes_page(gui(), menus_.modes,
                             {rooms_, chosen(), picture_, shelf_, profile.progress(), today(), profile.reading(),
                              saved_try_at(ui::PuzzleSource::Run) != nullptr});
}

}  // namespace roomfall::app
