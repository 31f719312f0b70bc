#include "app/screens/run_screen.hpp"

#include "ui/cards/puzzle_card.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;

// So that a double click does not skip two.
constexpr Tick ticks_before_a_skip = ticks_per_second / 2;

}  // namespace

RunScreen::RunScreen(Services& services, Entry entry)
    : SessionScreen(services, std::move(entry)), curtain_(services.presentation, session_->look()) {}

void RunScreen::after_tick(const Events& /*events*/) {
    const std::optional<play::Run>& run = session_->run();
    if (!run) return;
    if (std::exchange(place_shown_, run->place()) != run->place()) {
        note_jump();
        view().start_over(session_->game().rules().size);
    }
    count_out(run->ticks_left());
}

// A run has no hints, and their key skips. Retry is of the puzzle in hand, until the run is over.
bool RunScreen::perform(Action action) {
    const std::optional<play::Run>& run = session_->run();
    if (action == Action::Hint) {
        if (run && run->leg_ticks() >= ticks_before_a_skip) session_->skip();
    } else if (action == Action::Retry && !over()) {
        if (session_->undo_all()) note_jump();
        show(Part::Game);
    } else {
        return SessionScreen::perform(action);
    }
    return true;
}

std::vector<ui::Option<ui::PauseChoice>> RunScreen::pause_options() const {
    using ui::PauseChoice;
    return {{PauseChoice::Undo, "Undo"_t},
            {PauseChoice::Skip, "Skip this puzzle"_t},
            {PauseChoice::Restart, "Restart"_t},
            {PauseChoice::End, "End game"_t, gui().tr("keeps the score"_t)}};
}

// What an undo or a skip does can be seen only with the clock running.
void RunScreen::act_on(ui::PauseChoice choice) {
    if (choice == ui::PauseChoice::Restart) return restart();
    if (choice == ui::PauseChoice::Skip) session_->skip();
    if (choice == ui::PauseChoice::Skip || choice == ui::PauseChoice::Undo) show(Part::Game);
    SessionScreen::act_on(choice);
}

void RunScreen::act() {
    SessionScreen::act();
    if (const auto action = std::exchange(card_pressed_, std::nullopt); action && steering()) perform(*action);
}

void RunScreen::draw_card(const play::Run& run) {
    const Game& game = session_->game();
    const scene::Style style = services_.presentation.style(session_->look());
    const bool solved = game.win() != nullptr;
    card_pressed_ = ui::puzzle_card(
        gui(), view().hud_layout().card,
        {.pieces = {game, style, view().facing()},
         .advice = solved ? gui().tr("Solved!"_t) + "  +" + ui::number(gui(), run.points(game).back()) : "",
         .can_undo = !solved && session_->round()[0].can_undo(),
         .run = &run});
}

std::vector<scene::DrawList> RunScreen::draw_game(const FrameContext& frame) {
    const std::optional<play::Run>& run = session_->run();
    if (!run || (!steering() && !over())) return curtain_.draw(frame);
    RoomViewOptions options = room_options(frame);
    options.hud = !over();
    if (over()) options.area = options.area.grown(-gui().px(24));
    options.extras.card_height = ui::puzzle_card_height(session_->game().rules());
    options.extras.kill_modes = false;
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(session_->game(), frame, options));
    draw_keys(frame.area);
    if (!over()) draw_card(*run);
    return rooms;
}

}  // namespace roomfall::app
