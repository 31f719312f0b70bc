#include "ui/cards/puzzle_card.hpp"

#include "ui/hud/score_pane.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/progress_pane.hpp"

namespace roomfall::ui {
namespace {

constexpr int most_pieces_shown = 12;

void pieces_left(Gui& gui, const PieceLook& look, bool tight) {
    const Game& game = look.game;
    const Rules& rules = game.rules();
    std::vector<ShapeId> shapes = game.dealer().upcoming(rules.piece_limit > 0 ? most_pieces_shown - 1 : rules.preview);
    if (game.piece() != nullptr) shapes.insert(shapes.begin(), game.piece()->shape);
    // The boxes stay as they were at the start, so that nothing below them moves.
    const int boxes = rules.piece_limit > 0 ? std::min(rules.piece_limit, most_pieces_shown) : rules.preview + 1;
    const int columns = tight ? std::max(boxes, 7) : 4;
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

}  // namespace

bool key_button(Gui& gui, input::Action action, float width, bool enabled) {
    const Disabled disabled(!enabled);
    const Tile face = tile(gui, phrase_for(action).english, {width, gui.px(34)});
    const float opacity = enabled ? 1 : 0.4F;
    Canvas canvas = Canvas::card(gui);
    const std::string words = gui.tr(phrase_for(action));
    std::string key = gui.using_pad() || gui.using_touch() ? "" : gui.label(action);
    if (canvas.keycap_width(key) + canvas.measure(words, Font::Small).x + gui.px(8) > width) key.clear();
    const float key_width = key.empty() ? 0 : canvas.keycap_width(key) + gui.px(4);
    const float words_width = std::min(canvas.measure(words, Font::Small).x, width - key_width - gui.px(2));
    const vec2 at = glm::round(face.rect.centre() - vec2((key_width + words_width) / 2, 0));
    if (!key.empty()) canvas.keycap(at, key, opacity);
    canvas.text(at + vec2(key_width, 0), words,
                {Font::Small, faded(colours::text, opacity), anchor::left, words_width + 1});
    gui.name(phrase_for(action).english, face.rect);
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
    const Rect top = reserve({free_width(), gui.px(tight ? 18 : 24)});
    Canvas canvas = Canvas::card(gui);
    const Rect number =
        canvas.text({top.high.x, top.centre().y}, view.place, {Font::Small, colours::quiet, anchor::right});
    canvas.text({top.low.x, top.centre().y}, view.title,
                {Font::Body, colours::quiet, anchor::left, number.low.x - top.low.x - gui.px(8)});
    const std::string goal = goal_of(gui, game.rules());
    paragraph(gui, goal, colours::gold,
              !tight && canvas.measure(goal, Font::Heading).x < free_width() ? Font::Heading : Font::Bold);
    const std::string erased = erased_kinds(gui, game.rules());
    if (tight) {
        canvas.text(
            {top.high.x, last_widget().centre().y}, erased,
            {Font::Small, colours::quiet, anchor::right, std::max(1.F, top.high.x - last_widget().high.x - gui.px(8))});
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
    if (key_button(gui, input::Action::Hint, third, view.more_hints)) choice = input::Action::Hint;

    const Font font = tight ? Font::Small : Font::Body;
    if (const event::Lost* loss = game.loss()) {
        paragraph(gui, gui.tr(cause_of(loss->cause)) + " " + gui.tr("Undo, or try again."_t), colours::danger, font);
    } else {
        paragraph(gui, view.advice, view.hopeless ? colours::danger : colours::good, font);
    }
    return choice;
}

}  // namespace roomfall::ui
