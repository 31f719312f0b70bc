#include "app/screens/session_screen.hpp"

#include "ui/hud/keys.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using ui::PauseChoice;

// For the last effects to die away.
constexpr int ticks_after_end = 220;
constexpr Tick seconds_counted_out = 5;

}  // namespace

SessionScreen::SessionScreen(Services& services, Entry entry, Hint::Aim aim)
    : Screen(services),
      session_(std::move(entry.session)),
      hint_(aim),
      way_out_(entry.way_out),
      pause_(services.presentation),
      count_in_(entry.count_in) {
    for (int player = 0; player < session_->round().players(); ++player)
        players_.emplace_back(services.presentation, session_, player);
    if (!session_->loading()) begin_play();
}

// A game against the clock or a rival begins with a count, and so does one that the player is thrown into.
void SessionScreen::begin_play() {
    const play::Plan& plan = session_->plan();
    const bool timed = plan.ranked && plan.mode != play::Mode::Classic;
    show(Part::Game);
    if (session_->game().gravity() && (count_in_ || timed || plan.ghost || plan.so_far)) count_in();
}

void SessionScreen::show(Part part) {
    part_ = part;
    if (part == Part::Game) {
        pause_.resume();
    } else {
        pause_.pause(true);
    }
    for (PlayerController& player : players_) {
        if (part != Part::Game) player.release_all();
        player.set_live(pause_.live());
    }
}

void SessionScreen::count_in() {
    pause_.pause(false);
    show(part_);
}

// The game's clock stands during a count-in, so the same tick can come many times.
void SessionScreen::count_out(Tick left) {
    const bool due = left > 0 && left <= seconds_counted_out * ticks_per_second && left % ticks_per_second == 0;
    if (due && std::exchange(counted_out_, left) != left) services_.presentation.mixer.play({audio::Sound::Countdown});
}

void SessionScreen::pause(bool asked_for) {
    if (part_ != Part::Game) return;
    // Of two people, only one has asked for it.
    pause_.pause(asked_for && sharing() == Sharing::None);
    show(Part::PauseMenu);
    services_.profile.sessions.save();
}

void SessionScreen::end_play() {
    show(Part::End);
    const std::optional<play::StoredResult>& result = services_.profile.sessions.result();
    services_.panel.set_open(false);
    if (result && session_->policy().can_end) results_.emplace(services_, *session_, *result, remark());
}

bool SessionScreen::running() const {
    return part_ == Part::Game || (part_ == Part::End && ticks_since_end_ < ticks_after_end);
}

int SessionScreen::phase() const { return 2 * static_cast<int>(part_) + (results_ && results_->naming() ? 1 : 0); }

void SessionScreen::tick() {
    if (part_ == Part::End) {
        ++ticks_since_end_;
        return;
    }
    const Events first = pause_.live() ? session_->tick() : Events{};
    for (int player = 0; player < std::ssize(players_); ++player)
        players_[player].tick(player == 0 ? first : session_->take_events(player));
    pause_.tick();
    for (PlayerController& player : players_) player.set_live(pause_.live());
    hint_.think(session_->game());
    const Events happened = players_[0].take_events();
    for (PlayerController& player : players_) player.take_events();
    after_tick(happened);
}

void SessionScreen::press(const Press& press) {
    const bool back = press.goes_back();
    // Esc and Start pause unless they have been given another use, so that no choice of keys shuts the player in.
    const bool pauses = press.action ? press.action == Action::Pause
                                     : press.button == input::Button::Escape || press.button == input::Button::PadStart;
    if (part_ == Part::Game && pauses) {
        pause(true);
    } else if (part_ == Part::Game && press.action) {
        if (!perform(*press.action)) players_[press.player].press(press.button, *press.action);
    } else if (part_ == Part::Question && (back || (press.action == Action::Retry && question_seen_))) {
        act_on_answer(back ? Answer::Cancel : answers().front().choice);
    } else if ((part_ == Part::PauseMenu || part_ == Part::Card) && (back || pauses)) {
        show(Part::Game);
    } else if (back && results_ && results_->naming()) {
        results_->accept_name();
    } else if (back && part_ != Part::Game) {
        go(route::Back{});
    } else if (press.action == Action::Retry && (part_ == Part::End || part_ == Part::PauseMenu)) {
        perform(Action::Retry);
    } else if (press.action) {
        view_of(press.player).press(press.button, *press.action, session_->game(press.player));
    }
}

bool SessionScreen::perform(Action action) {
    const play::Policy policy = session_->policy();
    if (action == Action::Retry && policy.kept) {
        restart();
    } else if (action == Action::Hint && policy.hints) {
        if (session_->ranked()) services_.notifier.notify(gui().tr("With a hint, this game is no longer ranked."_t));
        ask_for_hint();
    } else if ((action == Action::Undo || action == Action::Redo) && policy.undo) {
        if (action == Action::Undo ? session_->undo() : session_->redo()) note_jump();
    } else {
        return false;
    }
    return true;
}

void SessionScreen::note_jump() {
    for (PlayerController& player : players_) player.note_jump();
    hint_.forget();
}

void SessionScreen::ask_for_hint() {
    // It is saved before the hint can be seen, so that ending the program does not bring the ranking back.
    const bool was_ranked = session_->ranked();
    session_->mark_unranked();
    if (was_ranked) services_.profile.sessions.save();
    hint_.ask(session_->game());
}

void SessionScreen::restart() {
    ask_before(session_->plan().again(services_.rules_editor.rules(), services_.next_seed()));
}

void SessionScreen::start(const formats::RulesFile& rules) {
    next_from_panel_ = true;
    ask_before(session_->plan().with_rules(rules, services_.next_seed()));
}

void SessionScreen::ask_before(play::Plan plan) {
    next_ = std::move(plan);
    if (session_->loading() || session_->empty() || session_->finished() || !session_->policy().kept)
        return act_on_answer(Answer::Keep);
    pause(true);
    services_.panel.set_open(false);
    question_seen_ = false;
    show(Part::Question);
}

// A race is short, and is started again often.
std::vector<ui::Option<SessionScreen::Answer>> SessionScreen::answers() const {
    std::vector<ui::Option<Answer>> options{
        {Answer::Keep, "Keep it for later"_t}, {Answer::Discard, "Throw it away"_t}, {Answer::Cancel, "Cancel"_t}};
    if (session_->mode() != play::Mode::Classic && !session_->policy().undo) std::swap(options[0], options[1]);
    if (!gui().using_touch() && !gui().using_pad()) options[0].detail = gui().label(Action::Retry);
    return options;
}

void SessionScreen::act_on_answer(Answer answer) {
    std::optional<play::Plan> plan = std::exchange(next_, std::nullopt);
    const bool from_the_panel = std::exchange(next_from_panel_, false);
    if (answer == Answer::Cancel || !plan) return show(Part::PauseMenu);
    if (from_the_panel && !plan->setup.versus && plan->mode != play::Mode::Practice)
        services_.profile.choose(plan->rules_file());
    go(route::Start{.plan = std::move(*plan), .discard = answer == Answer::Discard});
}

std::vector<ui::Option<PauseChoice>> SessionScreen::pause_options() const {
    const play::Policy policy = session_->policy();
    const bool has_score_to_keep = session_->ranked() && !session_->game().rules().goal.set();
    std::vector<ui::Option<PauseChoice>> options;
    if (policy.undo) options = {{PauseChoice::Undo, "Undo"_t}, {PauseChoice::Redo, "Redo"_t, "", true}};
    if (policy.kept)
        options.push_back({PauseChoice::Restart, session_->mode() == play::Mode::Puzzle ? "Retry"_t : "Restart"_t,
                           gui().using_touch() || gui().using_pad() ? "" : gui().label(Action::Retry)});
    if (session_->mode() == play::Mode::Puzzle) options.push_back({PauseChoice::Share, "Share"_t, "", true});
    if (policy.can_end)
        options.push_back({PauseChoice::End, "End game"_t, has_score_to_keep ? gui().tr("keeps the score"_t) : ""});
    if (policy.hints)
        options.push_back(
            {PauseChoice::Hint, "Hint"_t, session_->ranked() && !policy.undo ? gui().tr("ends the ranking"_t) : ""});
    return options;
}

void SessionScreen::act_on(PauseChoice choice) {
    if (choice == PauseChoice::Resume || choice == PauseChoice::Hint) show(Part::Game);
    if (choice == PauseChoice::Hint) perform(Action::Hint);
    if (choice == PauseChoice::Undo) perform(Action::Undo);
    if (choice == PauseChoice::Redo) perform(Action::Redo);
    if (choice == PauseChoice::Restart) perform(Action::Retry);
    if (choice == PauseChoice::End) session_->give_up();
    if (choice == PauseChoice::Share) go(route::Share{{session_->plan().as_script()}});
    if (choice == PauseChoice::Settings) services_.panel.set_open(true);
    if (choice == PauseChoice::Leave) go(route::Back{});
}

void SessionScreen::act() {
    const Pressed pressed = std::exchange(pressed_, {});
    if (session_->load_failure() || pressed.stop_loading) return go(route::Back{});
    if (part_ == Part::Loading && !session_->loading()) begin_play();
    if (part_ != Part::End && part_ != Part::Loading && shows_its_end()) end_play();
    if (results_) results_->update(view());

    if (pressed.corner == ui::Corner::Pause) pause(true);
    if (pressed.corner == ui::Corner::Panel) services_.panel.set_open(!services_.panel.open());
    if (pressed.pause) act_on(*pressed.pause);
    if (pressed.answer) act_on_answer(*pressed.answer);
    if (pressed.result == ui::ResultChoice::Again) {
        restart();
    } else if (pressed.result && results_) {
        go(results_->act_on(*pressed.result));
    }
}

void SessionScreen::persist() {
    if (results_) results_->store_name();
}

ui::Statistics SessionScreen::statistics(int player) const {
    if (player > 0) return {session_->game(player)};
    return {session_->game(), session_->keys(), session_->splits().ticks()};
}

RoomViewOptions SessionScreen::room_options(const FrameContext& frame) const {
    RoomViewOptions options{.area = frame.area, .running = running(), .steering = !session_->finished()};
    if (results_ && frame.cards) options.area = ui::ResultCard::beside(gui());
    if (results_) return options;
    options.area.high.y -= ui::key_strip_height(gui());
    options.suggestion = hint_.cells();
    return options;
}

void SessionScreen::draw_keys(scene::Rect area, const std::vector<Command>& route) {
    if (over()) return;
    if (const std::vector<Action> keys = view().keys_for(route); !keys.empty())
        return ui::draw_route(gui(), area, keys);
    ui::draw_key_strip(gui(), area, view().layout(), session_->game().rules());
}

void SessionScreen::draw_cards(const FrameContext& frame) {
    if (part_ == Part::Loading) {
        // A puzzle is there before a card could be read.
        pressed_.stop_loading =
            !session_->generating() && ui::progress_card(gui(), "Loading"_t, session_->loading_progress());
    } else if (part_ == Part::PauseMenu) {
        const Game& game = session_->game();
        int layers_shown = view().layers_shown();
        pressed_.pause =
            ui::pause_menu(gui(), frame.area.centre(),
                           {pause_options(), way_out_, session_->policy().kept && !session_->empty(),
                            game.rules().size.one_deep() ? 0 : game.grid().top(), services_.shared.games().in_play()},
                           layers_shown);
        view().show_layers(layers_shown);
    } else if (part_ == Part::Question) {
        question_seen_ = true;
        pressed_.answer = ui::ask<Answer>(
            gui(), frame.area.centre(),
            {"restart", gui().tr("Start a new game?"_t),
             gui().tr("This one is not finished. If you keep it, it is among the saved games on the title."_t)},
            answers());
    } else if (results_) {
        pressed_.result = results_->draw(way_out_);
    }
}

std::vector<scene::DrawList> SessionScreen::draw(const FrameContext& frame) {
    std::vector<scene::DrawList> rooms = draw_game(frame);
    if (part_ != Part::End && part_ != Part::Loading)
        pressed_.corner = pause_.draw(frame, sharing() == Sharing::None ? view().hud_layout().room : frame.area);
    if (frame.cards) draw_cards(frame);
    return rooms;
}

}  // namespace roomfall::app
