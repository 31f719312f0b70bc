#include "app/play_screen.hpp"

#include "app/title_screen.hpp"

#include "ui/keys.hpp"
#include "ui/score_pane.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;

// For the last effects to die away.
constexpr int ticks_after_end = 90;
// Time runs out in the middle of a move. The keys that follow must not become the player's name.
constexpr int ticks_to_let_go = 75;
constexpr Tick seconds_counted_down = 5;

}  // namespace

void start_game(Shell& shell, const formats::RulesFile& rules) {
    const bool timed = play::mode_of(rules.rules) != play::Mode::Classic;
    shell.go<PlayScreen>(
        play::Match(rules, std::exchange(shell.first_seed, std::nullopt).value_or(shell.host.fresh_seed())),
        timed ? Start::AfterACount : Start::AtOnce);
}

void start_daily(Shell& shell, play::Day day) {
    shell.go<PlayScreen>(play::Match(play::daily_rules(day), play::daily_seed(day), formats::occasion::Daily{day}),
                         Start::AfterACount);
}

void start_race(Shell& shell, formats::Record ghost) {
    play::Match match = play::Match::race(ghost);
    match.find_pictures(shell.with_pictures(match.look()));
    shell.go<PlayScreen>(std::move(match), Start::AfterACount, std::move(ghost));
}

void set_saved_game_aside(Shell& shell) {
    const formats::Record* saved = shell.saved.waiting();
    const bool a_race =
        saved != nullptr && saved->summary.occasion == formats::Occasion{} && play::is_race(saved->setup.rules);
    if (!a_race) shell.saved.leave_for_later();
}

void race_stored(Shell& shell, const std::string& id) {
    auto record = shell.scores.load(id);
    if (!record) return shell.complain(record.error().message);
    if (!play::can_race(*record)) return shell.complain("That game cannot be raced.");
    set_saved_game_aside(shell);
    start_race(shell, std::move(*record));
}

PlayScreen::PlayScreen(Shell& shell, play::Match match, Start start, std::optional<formats::Record> ghost)
    : SeatedScreen(shell, std::move(match)), next_rules_(seat_.match().rules_file()) {
    shell.settings.lesson_offered = true;
    if (ghost) race_.emplace(shell, std::move(*ghost), seat_.match().look());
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
    run_tick();
    if (race_) race_->tick(seat_.game());
    count_down();
    hint_.think(seat_.game());
    shell_.saved.keep(seat_.match(), shell_.host.date());
    end_if_over();
}

void PlayScreen::count_down() {
    const Game& game = seat_.game();
    const Tick left = game.rules().last_tick() - game.ticks();
    if (pause_.live() && left > 0 && left <= seconds_counted_down * ticks_per_second && left % ticks_per_second == 0) {
        shell_.mixer.play({audio::Sound::Countdown});
    }
}

bool PlayScreen::letting_go() const {
    const Game& game = seat_.game();
    return results_ && game.rules().time_limit > 0 && game.ticks() >= game.rules().last_tick() &&
           ticks_since_end_ < ticks_to_let_go;
}

void PlayScreen::end_if_over() {
    if (results_ || !seat_.match().ended()) return;
    seat_.release_all();
    seat_.set_live(false);
    shell_.panel.set_open(false);
    std::string remark;
    if (race_ && seat_.game().win() != nullptr) {
        remark =
            shell_.gui.say("Against the ghost: {}"_t, {ui::lead_words(shell_.gui, race_->ghost().lead(seat_.game()))});
    }
    if (!results_.emplace(shell_, seat_.match(), remark).stored()) return;
    if (const auto removed = shell_.saved.remove(); !removed) shell_.complain(removed.error().message);
}

void PlayScreen::pause(bool asked_for) {
    const bool was_steering = steering();
    SeatedScreen::pause(asked_for);
    if (was_steering) save();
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
    const auto* daily = std::get_if<formats::occasion::Daily>(&seat_.match().occasion());
    if (race_) return start_race(shell_, race_->ghost().record());
    if (daily != nullptr) return start_daily(shell_, daily->day);
    start_game(shell_, next_rules_);
}

void PlayScreen::ask_for_hint() {
    if (seat_.match().ranked()) shell_.tell(shell_.gui.say("With a hint, this game is no longer ranked."_t));
    seat_.match().mark_unranked();
    hint_.ask(seat_.game());
}

bool PlayScreen::act(Action action) {
    if (action == Action::Hint) ask_for_hint();
    return action == Action::Hint;
}

void PlayScreen::press(input::Button button, std::optional<Action> action) {
    if (letting_go()) return;
    if (results_ && goes_back(button)) return results_->go_back();
    // A long game is too much to lose by a slip of the finger.
    if (action == Action::Retry && (results_ || is_race())) return restart();
    SeatedScreen::press(button, action);
    end_if_over();
}

ui::RulesView PlayScreen::rules() const {
    if (seat_.match().rules_fixed() || race_) return fixed_rules(next_rules_);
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
    if (!is_race()) shell_.choose(next_rules_);
}

void PlayScreen::show_pause_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Restart, End, Hint, Settings, Title };
    ui::Gui& gui = shell_.gui;
    const auto choice = ui::ask<Choice>(
        gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
        {{Choice::Resume, "Resume"_t},
         {Choice::Restart, "Restart"_t, is_race() && !gui.using_touch() ? gui.label(Action::Retry) : ""},
         {Choice::End, "End game"_t,
          seat_.match().ranked() && !seat_.game().rules().goal.set() ? gui.say("keeps the score"_t) : ""},
         {Choice::Hint, "Hint"_t, seat_.match().ranked() ? gui.say("ends the ranking"_t) : ""},
         {Choice::Settings, "Settings"_t},
         {Choice::Title, is_race() ? "Modes"_t : "Title"_t, gui.say("saves the game"_t)}});
    if (choice == Choice::Hint) ask_for_hint();
    if (choice == Choice::Resume || choice == Choice::Hint) resume();
    if (choice == Choice::Restart) restart();
    if (choice == Choice::End) seat_.match().give_up();
    if (choice == Choice::Settings) shell_.panel.set_open(true);
    if (choice == Choice::Title) shell_.go<TitleScreen>(Landing{.modes = is_race()});  // It was saved as it paused.
}

std::vector<scene::DrawList> PlayScreen::show(const Moment& moment) {
    end_if_over();
    ui::Gui& gui = shell_.gui;
    const play::Match& match = seat_.match();
    Showing showing{.area = moment.area,
                    .running = running(),
                    .steering = !results_,
                    .caption = ui::title_of(gui, match.look(), match.game().rules(), match.occasion()),
                    .extras = {.ghost = race_.has_value()}};
    if (!match.ranked()) showing.caption = gui.say("Unranked"_t) + " · " + showing.caption;
    if (results_ && !letting_go()) {
        if (moment.cards) showing.area = ui::ResultCard::beside(gui);
    } else {
        showing.area.high.y -= ui::key_strip_height(gui);
        showing.suggestion = hint_.cells();
    }
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(match.game(), moment, showing));
    if (race_) race_->show(match.game(), stage(), moment, running(), rooms);

    if (letting_go()) {
        ui::Canvas canvas = ui::Canvas::hud(gui);
        ui::draw_banner(canvas, stage().hud_layout().room.centre(), gui.say("Time is up"_t), ui::colours::gold);
        return rooms;
    }
    if (results_) {
        if (moment.cards && results_->show(match.game(), match.look())) restart();
        return rooms;
    }
    show_keys(moment.area, hint_.route());
    if (pause_.show(moment, stage().hud_layout().room)) pause(true);
    if (pause_.paused() && moment.cards) show_pause_menu(moment);
    return rooms;
}

}  // namespace roomfall::app
