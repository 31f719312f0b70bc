#include "app/play_screen.hpp"

#include "app/title_screen.hpp"
#include "ui/gallery.hpp"
#include "ui/keys.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;

// For the last effects to die away.
constexpr int ticks_after_end = 90;

}  // namespace

void start_game(Shell& shell, const formats::RulesFile& rules) {
    shell.go<PlayScreen>(
        play::Match(rules, std::exchange(shell.first_seed, std::nullopt).value_or(shell.host.fresh_seed())));
}

PlayScreen::PlayScreen(Shell& shell, play::Match match, Start start)
    : Screen(shell), seat_(shell, std::move(match)), next_rules_(seat_.match().rules_file()), pause_(shell) {
    shell.settings.lesson_offered = true;
    if (start == Start::AfterACount) {
        pause_.pause(false);
        resume();
    }
}

bool PlayScreen::running() const { return results_ ? ticks_since_end_ < ticks_after_end : !pause_.paused(); }

void PlayScreen::tick() {
    if (results_) {
        ++ticks_since_end_;
        return;
    }
    seat_.tick();
    seat_.take_events();
    pause_.tick();
    seat_.set_live(pause_.live());
    hint_.think(seat_.game());
    shell_.saved.keep(seat_.match(), shell_.host.date());
    end_if_over();
}

void PlayScreen::end_if_over() {
    if (results_ || !seat_.match().ended()) return;
    seat_.release_all();
    seat_.set_live(false);
    shell_.panel.set_open(false);
    results_.emplace(shell_, seat_.match());
}

void PlayScreen::pause(bool asked_for) {
    seat_.release_all();
    if (results_ || pause_.paused()) return;
    pause_.pause(asked_for);
    seat_.set_live(false);
    save();
}

void PlayScreen::resume() {
    pause_.resume();
    seat_.set_live(pause_.live());
}

void PlayScreen::save() {
    if (const auto saved = shell_.saved.save(seat_.match(), shell_.host.date()); !saved) {
        shell_.complain("The game could not be saved. " + saved.error().message);
    }
}

void PlayScreen::leave() {
    end_if_over();
    if (results_) {
        results_->accept_name();
    } else {
        save();
    }
}

void PlayScreen::restart() {
    // Once this game is over, the saved one is an older game that was left for later.
    if (results_) shell_.saved.leave_for_later();
    start_game(shell_, next_rules_);
}

void PlayScreen::ask_for_hint() {
    if (seat_.match().ranked()) shell_.tell(shell_.gui.say("With a hint, this game is no longer ranked."_t));
    seat_.match().mark_unranked();
    hint_.ask(seat_.game());
}

void PlayScreen::press(input::Button button, std::optional<Action> action) {
    if (results_ && goes_back(button)) {
        if (!results_->naming()) shell_.go<TitleScreen>();
        results_->accept_name();
    } else if (pause_.paused() && (action == Action::Pause || goes_back(button))) {
        resume();
    } else if (action == Action::Pause) {
        pause(true);
    } else if (action == Action::Hint && steering()) {
        ask_for_hint();
    } else if (action && steering()) {
        seat_.press(button, *action);
        end_if_over();
    } else if (action) {
        stage().press(button, *action, seat_.game());
    }
}

ui::RulesView PlayScreen::rules() const {
    if (results_) return {next_rules_};
    LiveRules other = seat_.game().live();
    other.kill.x = !other.kill.x;
    return {next_rules_, &seat_.game().live(), seat_.game().tally().placed > 0, seat_.match().would_mix(other)};
}

void PlayScreen::change_rules(const LiveRules& live) {
    // A speed that the game has reached by itself is not the next game's starting speed.
    const bool same_speed = !results_ && live.speed == seat_.game().live().speed;
    const int starting_speed = same_speed ? next_rules_.rules.live.speed : live.speed;
    next_rules_.rules.live = live;
    next_rules_.rules.live.speed = starting_speed;
    seat_.match().change_rules(live);
    if (pause_.paused()) save();
    shell_.choose(next_rules_);
}

void PlayScreen::show_pause_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Restart, End, Settings, Title };
    ui::Gui& gui = shell_.gui;
    const auto choice =
        ui::ask<Choice>(gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                        {{Choice::Resume, "Resume"_t},
                         {Choice::Restart, "Restart"_t},
                         {Choice::End, "End game"_t, seat_.match().ranked() ? gui.say("keeps the score"_t) : ""},
                         {Choice::Settings, "Settings"_t},
                         {Choice::Title, "Title"_t, gui.say("saves the game"_t)}});
    if (choice == Choice::Resume) resume();
    if (choice == Choice::Restart) restart();
    if (choice == Choice::End) seat_.match().give_up();
    if (choice == Choice::Settings) shell_.panel.set_open(true);
    if (choice == Choice::Title) shell_.go<TitleScreen>();  // It was saved as it paused.
}

// A hint's keys take the place of the usual ones.
void PlayScreen::show_keys(scene::Rect area) {
    std::vector<Action> keys;
    for (const Command command : hint_.route()) {
        if (const auto action = stage().facing().action_for(command, stage().layout())) keys.push_back(*action);
    }
    if (!keys.empty()) return ui::draw_route(shell_.gui, area, keys);
    ui::draw_key_strip(shell_.gui, area, stage().layout(), seat_.game().rules().hold);
}

std::vector<scene::DrawList> PlayScreen::show(const Moment& moment) {
    end_if_over();
    ui::Gui& gui = shell_.gui;
    const play::Match& match = seat_.match();
    Showing showing{
        .area = moment.area, .running = running(), .steering = !results_, .caption = ui::title_of(gui, match.look())};
    if (!match.ranked()) showing.caption = gui.say("Unranked"_t) + " · " + showing.caption;
    if (results_) {
        if (moment.cards) showing.area = ui::ResultCard::beside(gui);
    } else {
        showing.area.high.y -= ui::key_strip_height(gui);
        showing.suggestion = hint_.cells();
    }
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(match.game(), moment, showing));

    if (results_) {
        if (moment.cards && results_->show(match.game(), match.look())) restart();
        return rooms;
    }
    show_keys(moment.area);
    if (pause_.show(moment, stage().hud_layout().room)) pause(true);
    if (pause_.paused() && moment.cards) show_pause_menu(moment);
    return rooms;
}

}  // namespace roomfall::app
