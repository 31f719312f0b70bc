#include "ui/cards/practice_card.hpp"

#include "formats/limits.hpp"
#include "ui/cards/puzzle_card.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/words.hpp"
#include "ui/panel/goal_rows.hpp"

namespace roomfall::ui {

void PracticeCard::queue_rows(Gui& gui, const PieceLook& look, bool tight) {
    const Game& game = look.game;
    const int first = game.piece() != nullptr ? 0 : 1;
    std::vector<ShapeId> shapes = game.dealer().upcoming(edit::Deal::places - 1);
    shapes.insert(shapes.begin(), first == 0 ? game.piece()->shape : ShapeId{});
    const int columns = tight ? edit::Deal::places : edit::Deal::places / 2;
    const float width = shared_width(columns);
    for (int place = 0; place < std::ssize(shapes); ++place) {
        if (place % columns != 0) same_line();
        const Tile face = tile(gui, "Queue " + std::to_string(place), {width, gui.px(tight ? 38 : 52)},
                               choosing_ == place ? Emphasis::Chosen : Emphasis::Plain);
        if (place == 0 && std::exchange(take_keys_, false)) focus_now();
        if (face.pressed) choosing_ = choosing_ == place ? std::nullopt : std::optional(place);
        Canvas canvas = Canvas::card(gui);
        if (place == 0) canvas.frame(face.rect, colours::quiet, gui.px(6));
        if (place >= first) draw_piece(canvas, face.rect.grown(-gui.px(6)), look, shapes[place]);
    }
}

void PracticeCard::palette(Gui& gui, const PieceLook& look, float height, PracticeActions& actions) {
    const int place = choosing_.value();
    {
        const int count = look.game.dealt_shapes();
        const int columns = std::max(1, static_cast<int>(free_width() / gui.px(62)));
        const int rows = (count + columns - 1) / columns;
        const Scroller pieces("palette", {0, std::min(height, gui.px(58) * static_cast<float>(rows) + gui.px(6))});
        const float width = shared_width(columns);
        for (int id = 0; id < count; ++id) {
            const Scope scope(id);
            if (id % columns != 0) same_line();
            const auto shape = static_cast<ShapeId>(id);
            const Tile face = tile(gui, "Piece " + look.game.shape(shape).name, {width, gui.px(50)}, Emphasis::Quiet);
            Canvas canvas = Canvas::card(gui);
            if (!face.pointed_at) canvas.box(face.rect, colours::dark, gui.px(6));
            draw_piece(canvas, face.rect.grown(-gui.px(6)), look, shape);
            if (!face.pressed) continue;
            actions.edit = edit::Deal{place, shape};
            choosing_ = place + 1 < edit::Deal::places ? std::optional(place + 1) : std::nullopt;
        }
    }
    if (button(gui, "Done"_t)) choosing_.reset();
}

void PracticeCard::tool_rows(Gui& gui, const PracticeView& view, bool tight, PracticeActions& actions) {
    const Game& game = view.pieces.game;
    int tool = static_cast<int>(tool_);
    actions.tool_chosen = tabs(gui, std::array{"Steer"_t, "Add cubes"_t, "Remove"_t}, tool, false);
    tool_ = static_cast<Tool>(tool);
    if (bool on = game.gravity(); switch_row(gui, {"Gravity"_t}, on)) actions.edit = edit::Gravity{on};

    const float third = shared_width(3);
    actions.undo = key_button(gui, input::Action::Undo, third, view.can_undo);
    same_line();
    actions.redo = key_button(gui, input::Action::Redo, third, view.can_redo);
    same_line();
    const Disabled disabled(game.ended());
    const Tile clear = tile(gui, "Clear", {third, gui.px(34)});
    Canvas::card(gui).text(clear.rect.centre(), gui.tr("Clear"_t), {Font::Small, colours::text, anchor::centre, third});
    if (clear.pressed) actions.edit = edit::ClearRoom{};
    const float half = shared_width(2);
    actions.share = button(gui, "Share"_t, {half});
    same_line();
    actions.save_puzzle = button(gui, "Save as a puzzle"_t, {half});
    // Last, so that no button moves as it comes and goes.
    if (!tight && tool_ != Tool::Steer && !gui.using_touch() && !gui.using_pad())
        note(gui, "Click in the room or on a map. The right button does the opposite."_t);
}

PracticeActions PracticeCard::draw(Gui& gui, Rect place, const PracticeView& view) {
    const Game& game = view.pieces.game;
    const bool tight = place.size().y < gui.px(400);
    const Card card(gui, "practice",
                    {.at = place.low,
                     .anchor = anchor::top_left,
                     .size = {place.size().x, tight ? place.size().y : 0},
                     .takes_keys = view.has_keys,
                     .margin = tight ? 8.F : 14.F});
    const Rect top = reserve({free_width(), gui.px(tight ? 20 : 30)});
    Canvas canvas = Canvas::card(gui);
    canvas.text({top.low.x, top.centre().y}, gui.tr("Practice"_t), {Font::Bold, colours::text, anchor::left});
    canvas.text({top.high.x, top.centre().y}, number(gui, game.tally().score),
                {Font::Bold, colours::gold, anchor::right});
    if (!tight) note(gui, "The queue. Click a piece to change it."_t);
    // The widget that had the keys goes when the palette comes or goes.
    const std::pair now(view.has_keys, choosing_.has_value());
    take_keys_ = std::exchange(drawn_with_, now) != now && view.has_keys;
    queue_rows(gui, view.pieces, tight);

    PracticeActions actions;
    if (choosing_) {
        note(gui, "Choose the piece for that place."_t, colours::accent);
        palette(gui, view.pieces, std::max(gui.px(60), place.high.y - last_widget().high.y - gui.px(60)), actions);
    } else {
        tool_rows(gui, view, tight, actions);
    }
    if (const event::Lost* loss = game.loss()) note(gui, cause_of(loss->cause), colours::danger);
    return actions;
}

std::optional<DraftChoice> puzzle_dialog(Gui& gui, vec2 centre, RoomSize size, PuzzleDraft& draft,
                                         std::optional<bot::Solved> verdict) {
    const Card card(gui, "draft", {.at = centre, .size = gui.px(450, 0)});
    heading(gui, gui.tr("Save as a puzzle"_t));
    text_row(gui, {"Name"_t, "The puzzle's name in the menu."_t}, draft.title, formats::max_title);
    goal_rows(gui, draft.goal, size);
    slider_row(gui, {"Pieces"_t, "How many of the queue the puzzle has."_t}, draft.pieces, {1, draft.most_pieces});
    if (!draft.replaces.empty())
        note(gui, draft.title == draft.replaces ? "Under this name, it replaces the puzzle that you are editing."_t
                                                : "Under another name, it is a new puzzle."_t);
    if (!draft.goal.set()) {
        note(gui, "A puzzle needs a goal."_t, colours::danger);
    } else if (!verdict) {
        note(gui, "Looking for a solution…"_t);
    } else if (verdict == bot::Solved::Found) {
        note(gui, "It can be solved."_t, colours::good);
    } else {
        note(gui, verdict == bot::Solved::Impossible ? "It has no solution."_t : "No solution was found in time."_t,
             colours::gold);
    }
    std::optional<DraftChoice> choice;
    const float half = shared_width(2);
    {
        const Disabled disabled(!draft.goal.set() || formats::trimmed(draft.title).empty());
        if (button(gui, "Save"_t, {half, Emphasis::Chosen, true})) choice = DraftChoice::Save;
        focus_at_first();
    }
    same_line();
    if (button(gui, "Cancel"_t, {.width = half, .large = true})) choice = DraftChoice::Cancel;
    return choice;
}

}  // namespace roomfall::ui
