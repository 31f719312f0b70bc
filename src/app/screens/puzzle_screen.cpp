#include "app/screens/puzzle_screen.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "play/rules/generated.hpp"
#include "ui/cards/puzzle_card.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;

// To see it solved, and the last points go, before the menu comes.
constexpr int ticks_to_admire = static_cast<int>(scene::Popup::life * ticks_per_second) + 3;

}  // namespace

PuzzleScreen::PuzzleScreen(Services& services, Entry entry)
    : SessionScreen(services, std::move(entry), Hint::Aim::Win),
      shelf_(play::list_puzzles(services.profile.storage)),
      place_(std::find(shelf_.ids.begin(), shelf_.ids.end(), play::puzzle_id(session_->plan().setup)) -
             shelf_.ids.begin()) {
    const auto* generated = std::get_if<formats::occasion::Generated>(&session_->plan().occasion);
    if (session_->generating()) curtain_.emplace(services.presentation, session_->look());
    if (generated != nullptr) place_ = shelf_.puzzles.size();
    if (generated != nullptr && !generated->day) next_endless_ = play::Plan::generated(play::puzzle_after(*generated));
}

bool PuzzleScreen::working() const {
    return SessionScreen::working() || (next_endless_ && next_endless_->lineup->busy(0));
}

void PuzzleScreen::work() {
    if (SessionScreen::working()) return SessionScreen::work();
    if (next_endless_) next_endless_->lineup->work(0, bot::generator_slice);
}

std::string PuzzleScreen::place_words() const {
    if (const auto* generated = std::get_if<formats::occasion::Generated>(&session_->plan().occasion))
        return play::number_of(*generated);
    return place_ < shelf_.built_in ? fmt::format("{} / {}", place_ + 1, shelf_.built_in) : "";
}

std::vector<ui::Option<ui::PauseChoice>> PuzzleScreen::pause_options() const {
    std::vector<ui::Option<ui::PauseChoice>> options = SessionScreen::pause_options();
    if (next_endless_) options.push_back({ui::PauseChoice::Skip, "Skip this puzzle"_t});
    return options;
}

void PuzzleScreen::act_on(ui::PauseChoice choice) {
    if (choice == ui::PauseChoice::Skip && next_endless_) return ask_before(*next_endless_);
    SessionScreen::act_on(choice);
}

const formats::Script* PuzzleScreen::next_puzzle() const {
    return place_ + 1 < shelf_.puzzles.size() ? &shelf_.puzzles[place_ + 1] : nullptr;
}

void PuzzleScreen::after_tick(const Events& /*events*/) {
    if (!hint_.asked()) help_ = std::min(help_, Help::Idea);
    if (session_->finished()) ++ticks_since_solved_;
}

bool PuzzleScreen::shows_its_end() const { return ticks_since_solved_ >= ticks_to_admire; }

void PuzzleScreen::give_a_hint() {
    if (help_ == Help::None && !session_->look().blurb.empty()) {
        help_ = Help::Idea;
    } else if (session_->game().piece() != nullptr) {
        help_ = hint_.asked() ? Help::Keys : Help::Place;
        if (!hint_.asked()) ask_for_hint();
    }
}

// Trying again takes every move back, so it loses nothing and needs no question.
bool PuzzleScreen::perform(Action action) {
    if (action == Action::Hint) {
        give_a_hint();
    } else if (action == Action::Retry && session_->undo_all()) {
        note_jump();
        show(Part::Game);
    } else {
        return SessionScreen::perform(action);
    }
    return true;
}

void PuzzleScreen::act() {
    SessionScreen::act();
    if (const auto action = std::exchange(card_pressed_, std::nullopt); action && steering()) perform(*action);
    const std::optional<Sequel> sequel = std::exchange(sequel_, std::nullopt);
    if (sequel == Sequel::Next)
        go(next_endless_ ? route::Start{*next_endless_} : route_to_puzzle(services_.profile.sessions, *next_puzzle()));
    if (sequel == Sequel::Retry) restart();
    if (sequel == Sequel::Replay)
        go(route::Watch{services_.profile.sessions.result().value().record, {.look = session_->look()}});
    if (sequel == Sequel::Share) {
        // The puzzle comes before its solution.
        route::Share share = sharing_of(services_.profile.sessions.result().value().record);
        std::reverse(share.things.begin(), share.things.end());
        go(std::move(share));
    }
    if (sequel == Sequel::Leave) go(route::Back{});
}

std::string PuzzleScreen::advice() const {
    if (help_ == Help::None) return "";
    if (help_ == Help::Idea)
        return gui().tr({session_->look().blurb}) +
               (session_->ranked() ? "\n" + gui().tr("Another hint costs the star."_t) : "");
    if (hint_.failure() == bot::Solved::Impossible)
        return gui().tr("It cannot be solved from here. Undo, or try again."_t);
    if (hint_.failure()) return gui().tr("No solution was found in time."_t);
    if (hint_.choosing()) return gui().tr("Looking for a solution…"_t);
    if (hint_.says(Command::Freeze)) return gui().tr("Now is the time for the Freeze key."_t);
    if (hint_.says(Command::Hold)) return gui().tr("Hold this piece. The other goes in the green outline."_t);
    return gui().tr(help_ == Help::Keys ? "The way there is shown below."_t
                                        : "This piece goes in the green outline."_t);
}

void PuzzleScreen::draw_card() {
    const scene::Style style = services_.presentation.style(session_->look());
    card_pressed_ = ui::puzzle_card(gui(), view().hud_layout().card,
                                    {.pieces = {session_->game(), style, view().facing()},
                                     .title = ui::title_of(gui(), session_->look()),
                                     .place = place_words(),
                                     .advice = advice(),
                                     .hopeless = hint_.failure().has_value(),
                                     .can_undo = !session_->finished() && session_->round()[0].can_undo(),
                                     .more_hints = help_ != Help::Keys && !hint_.failure() && !session_->ended()});
}

void PuzzleScreen::draw_solved() {
    std::vector<ui::Option<Sequel>> options{{Sequel::Leave, way_out_},
                                            {Sequel::Retry, "Retry"_t},
                                            {Sequel::Replay, "Replay"_t},
                                            {Sequel::Share, "Share"_t, "", true}};
    if (const formats::Script* next = next_puzzle())
        options.insert(options.begin(), {Sequel::Next, "Next"_t, ui::title_of(gui(), next->look)});
    if (next_endless_)
        options.insert(options.begin(), {Sequel::Next, "Next"_t, ui::title_of(gui(), next_endless_->look)});

    const bool won = session_->game().win() != nullptr;
    const ui::Phrase title = won ? "Solved!"_t : "Game ended"_t;
    const auto rows = [&] {
        if (won)
            ui::solved_row(gui(), session_->ranked() ? play::Solving::Alone : play::Solving::WithHints,
                           session_->game().ticks());
    };
    const scene::Rect card = view().hud_layout().card;
    sequel_ = ui::ask<Sequel>(gui(), card.size().y > gui().px(330) ? card.centre() : gui().window().centre(),
                              {"solved", gui().tr(title), "", rows}, options);
}

std::vector<scene::DrawList> PuzzleScreen::draw_game(const FrameContext& frame) {
    if (curtain_ && session_->generating()) return curtain_->draw(frame);
    RoomViewOptions options = room_options(frame);
    options.extras.card_height = ui::puzzle_card_height(session_->game().rules());
    options.extras.kill_modes = over();
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(session_->game(), frame, options));
    draw_keys(frame.area, help_ == Help::Keys ? hint_.route() : bot::Commands{});
    if (over() && frame.cards) draw_solved();
    if (!over() && (steering() || services_.panel.open())) draw_card();
    return rooms;
}

}  // namespace roomfall::app
