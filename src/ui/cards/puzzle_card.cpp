#include "ui/cards/puzzle_card.hpp"

#include "ui/hud/run_display.hpp"
#include "ui/hud/score_pane.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/progress_pane.hpp"

namespace roomfall::ui {
namespace {

constexpr int most_pieces_shown = 13;
constexpr int most_in_a_tight_row = 8;

// The boxes stay as they were at the start, so that nothing below them moves.
int piece_boxes(const Rules& rules) {
    return rules.piece_limit > 0 ? std::min(rules.piece_limit, most_pieces_shown) : rules.preview + 1;
}

void pieces_left(Gui& gui, const PieceLook& look, bool tight) {
    const Game& game = look.game;
    const Rules& rules = game.rules();
    std::vector<ShapeId> shapes = game.dealer().upcoming(rules.piece_limit > 0 ? most_pieces_shown - 1 : rules.preview);
    if (game.piece() != nullptr) shapes.insert(shapes.begin(), game.piece()->shape);
    const int boxes = piece_boxes(rules);
    const int columns = !tight ? 4 : boxes == most_in_a_tight_row ? boxes : most_in_a_tight_row - 1;
    const float width = shared_width(columns);
    for (int i = 0; i < boxes; ++i) {
        if (i % columns != 0) same_line();
        const Rect box = reserve({width, gui.px(tight ? 40 : 56)});
        Canvas canvas = Canvas::card(gui);
        canvas.box(box, faded(colours::dark, i < std::ssize(shapes) ? 1 : 0.4F), gui.px(6));
        if (i == 0 && game.piece() != nullptr) canvas.frame(box, colours::quiet, gui.px(6));
        if (i < std::ssize(shapes)) draw_piece(canvas, box.grown(-gui.px(6)), look, shapes[i]);
    }
}

// Above the room, the card reaches the corner that has the mouse's buttons.
Rect top_row(Gui& gui, float height) {
    Rect row = reserve({free_width(), gui.px(height)});
    if (!gui.using_touch()) row.high.x = std::min(row.high.x, gui.window().high.x - gui.px(96));
    return row;
}

void title_row(Gui& gui, const PuzzleView& view, bool tight) {
    const Rect top = top_row(gui, tight ? 18 : 24);
    Canvas canvas = Canvas::card(gui);
    const Rect number =
        canvas.text({top.high.x, top.centre().y}, view.place, {Font::Small, colours::quiet, anchor::right});
    canvas.text({top.low.x, top.centre().y}, view.title,
                {Font::Body, colours::quiet, anchor::left, number.low.x - top.low.x - gui.px(8)});
}

// Where it is tight, the legs stand between the clock and the score.
void run_rows(Gui& gui, const play::Run& run, const Game& game, bool tight) {
    constexpr Tick hurry = 15 * ticks_per_second;
    const Rect top = top_row(gui, tight ? 18 : 32);
    Canvas canvas = Canvas::card(gui);
    canvas.text({top.low.x, top.centre().y}, duration(run.ticks_left() + ticks_per_second - 1),
                {tight ? Font::Bold : Font::Heading, run.ticks_left() <= hurry ? colours::danger : colours::text,
                 anchor::left});
    canvas.text({top.high.x, top.centre().y}, number(gui, run.tally(game).score),
                {Font::Bold, colours::gold, anchor::right});
    draw_legs(canvas,
              tight ? Rect{top.low + gui.px(50, 4), top.high - gui.px(66, 4)} : reserve({free_width(), gui.px(12)}),
              run, game);
}

}  // namespace

float puzzle_card_height(const Rules& rules) { return piece_boxes(rules) > most_in_a_tight_row ? 272 : 226; }

bool key_button(Gui& gui, input::Action action, float width, bool enabled, Phrase name) {
    if (name.empty()) name = phrase_for(action);
    const Disabled disabled(!enabled);
    const Tile face = tile(gui, name.english, {width, gui.px(34)});
    const float opacity = enabled ? 1 : 0.4F;
    Canvas canvas = Canvas::card(gui);
    const std::string words = gui.tr(name);
    std::string key = gui.using_pad() || gui.using_touch() ? "" : gui.label(action);
    if (canvas.keycap_width(key) + canvas.measure(words, Font::Small).x + gui.px(8) > width) key.clear();
    const float key_width = key.empty() ? 0 : canvas.keycap_width(key) + gui.px(4);
    const float words_width = std::min(canvas.measure(words, Font::Small).x, width - key_width - gui.px(2));
    const vec2 at = glm::round(face.rect.centre() - vec2((key_width + words_width) / 2, 0));
    if (!key.empty()) canvas.keycap(at, key, opacity);
    canvas.text(at + vec2(key_width, 0), words,
                {Font::Small, faded(colours::text, opacity), anchor::left, words_width + 1});
    gui.name(name.english, face.rect);
    return face.pressed;
}

void solved_row(Gui& gui, play::Solving solving, Tick ticks) {
    const Rect line = reserve({free_width(), gui.px(30)});
    Canvas canvas = Canvas::card(gui);
    const vec2 badge(line.low.x + gui.px(13), line.centre().y);
    draw_badge(canvas, badge, solving);
    canvas.text(badge + gui.px(22, 0), gui.tr(solving == play::Solving::Alone ? "A star"_t : "No star"_t),
                {Font::Body, colours::quiet, anchor::left});
    canvas.text({line.high.x, badge.y}, race_time(ticks), {Font::Bold, colours::gold, anchor::right});
}

std::optional<input::Action> puzzle_card(Gui& gui, Rect place, const PuzzleView& view) {
    const Game& game = view.pieces.game;
    const bool tight = place.size().y < gui.px(330);
    const Card card(gui, "puzzle",
                    {.at = place.low,
                     .anchor = anchor::top_left,
                     .size = {place.size().x, tight ? place.size().y : 0},
                     .takes_keys = false,
                     .margin = tight ? 8.F : 14.F});
    view.run != nullptr ? run_rows(gui, *view.run, game, tight) : title_row(gui, view, tight);
    Canvas canvas = Canvas::card(gui);
    const float right = last_widget().high.x;
    const std::string goal = goal_of(gui, game.rules());
    paragraph(gui, goal, colours::gold,
              !tight && canvas.measure(goal, Font::Heading).x < free_width() ? Font::Heading : Font::Bold);
    const std::string erased = erased_kinds(gui, game.rules());
    if (tight) {
        canvas.text(
            {right, last_widget().centre().y}, erased,
            {Font::Small, colours::quiet, anchor::right, std::max(1.F, right - last_widget().high.x - gui.px(8))});
    } else {
        paragraph(gui, erased, colours::quiet, Font::Small);
    }
    draw_goal_bar(canvas, reserve({free_width(), gui.px(tight ? 18 : 26)}), game);
    pieces_left(gui, view.pieces, tight);

    std::optional<input::Action> choice;
    const float third = shared_width(3);
    if (key_button(gui, input::Action::Undo, third, view.can_undo)) choice = input::Action::Undo;
    same_line();
    if (key_button(gui, input::Action::Retry, third, true)) choice = input::Action::Retry;
    same_line();
    if (view.run != nullptr ? key_button(gui, input::Action::Hint, third, game.win() == nullptr, "Skip"_t)
                            : key_button(gui, input::Action::Hint, third, view.more_hints))
        choice = input::Action::Hint;

    const Font font = tight ? Font::Small : Font::Body;
    if (const event::Lost* loss = game.loss()) {
        paragraph(gui, gui.tr(cause_of(loss->cause)) + " " + gui.tr("Undo, or try again."_t), colours::danger, font);
    } else {
        paragraph(gui, view.advice, view.hopeless ? colours::danger : colours::good, font);
    }
    return choice;
}

}  // namespace roomfall::ui
