#include "ui/cards/online_cards.hpp"

#include "ui/hud/arena.hpp"
#include "ui/kit/online_words.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr float watch_bar_width = 960;
constexpr float watch_line_height = 36;

void open_question(Gui& gui, const Question& question) {
    heading(gui, question.title);
    paragraph(gui, question.text, colours::quiet);
    if (question.rows) question.rows();
    gap(gui, 2);
}

int watch_bar_lines(const Gui& gui, Rect area) {
    return area.size().x >= gui.px(watch_bar_width - 60) ? 1 : area.size().x >= gui.px(660) ? 2 : 3;
}

}  // namespace

std::optional<std::size_t> online_card_place(Gui& gui, const Question& question,
                                             const std::vector<Option<int>>& options) {
    const Card card(gui, question.id, title_menu_spot(gui));
    open_question(gui, question);
    return option_buttons(gui, options);
}

std::optional<PromptChoice> prompt_card(Gui& gui, const Question& question, TextPrompt& prompt,
                                        std::string_view fault) {
    const FingerSized rows(gui);
    const Card card(gui, question.id, title_menu_spot(gui));
    open_question(gui, question);
    paragraph(gui, fault, colours::danger, Font::Small);
    std::optional<PromptChoice> choice;
    if (prompt.draw(gui)) choice = PromptChoice::Done;
    // A page is given the clipboard only when the player pastes.
    const bool pastes = !gui.desktop().in_browser() && prompt.kind().field != TextKind{}.field;
    if (button(gui, "Back"_t, {shared_width(pastes ? 2 : 1)})) choice = PromptChoice::Back;
    if (!pastes) return choice;
    same_line();
    return button(gui, "Paste"_t) ? PromptChoice::Paste : choice;
}

std::optional<online::Greeting> greeting_buttons(Gui& gui) {
    std::optional<online::Greeting> pressed;
    const int columns = free_width() > gui.px(600) ? 6 : 3;
    const float width = shared_width(columns);
    for (int i = 0; i < std::ssize(greetings); ++i) {
        if (i % columns != 0) same_line();
        if (button(gui, phrase_for(greetings[i]), {width, Emphasis::Quiet})) pressed = greetings[i];
        Canvas::card(gui).frame(last_widget(), colours::faint, gui.px(6));
    }
    return pressed;
}

void place_rows(Gui& gui, std::span<const PlaceRow> rows) {
    Canvas canvas = Canvas::card(gui);
    for (const PlaceRow& row : rows) {
        const Rect line = reserve({free_width(), gui.px(26)});
        const float middle = line.centre().y;
        if (row.own) canvas.box(line.grown(gui.px(2)), colours::field, gui.px(6));
        canvas.text({line.low.x + gui.px(14), middle}, std::to_string(row.place),
                    {Font::Bold, row.place == 1 ? colours::gold : colours::quiet, anchor::centre});
        float right = draw_wins(canvas, {line.high.x - gui.px(8), middle}, row.wins, gui.px(6)) - gui.px(6);
        if (!row.fate.empty())
            right = canvas.text({right, middle}, gui.tr(row.fate), {Font::Small, colours::quiet, anchor::right}).low.x;
        const float left = line.low.x + gui.px(36);
        canvas.text({left, middle}, row.name,
                    {Font::Body, colours::text, anchor::left, std::max(1.F, right - left - gui.px(8))});
    }
}

void standings_card(Gui& gui, vec2 centre, const std::string& title, std::span<const PlaceRow> rows) {
    const Card card(gui, "standings", {.at = centre, .size = gui.px(430, 0), .takes_keys = false});
    paragraph(gui, title, colours::text, Font::Heading);
    place_rows(gui, rows);
    note(gui, "The next round is about to begin."_t);
}

Rect above_watch_bar(Gui& gui, Rect area) {
    const float line = gui.px(watch_line_height) + FingerSized::extra_height(gui);
    area.high.y -= gui.px(22) + line * static_cast<float>(watch_bar_lines(gui, area));
    return area;
}

WatchBarChoice watch_bar(Gui& gui, Rect area) {
    const FingerSized rows(gui);
    const Card card(gui, "watching",
                    {.at = {area.centre().x, area.high.y - gui.px(6)},
                     .anchor = anchor::bottom,
                     .size = {std::min(gui.px(watch_bar_width), area.size().x - gui.px(12)), 0},
                     .margin = 8});
    const bool one_line = watch_bar_lines(gui, area) == 1;
    const ButtonLook look{one_line ? gui.px(112) : shared_width(2)};
    WatchBarChoice choice;
    choice.next_room = button(gui, "Next room"_t, look);
    focus_at_first();
    same_line();
    choice.menu = button(gui, "Menu"_t, look);
    if (one_line) same_line();
    choice.greeting = greeting_buttons(gui);
    return choice;
}

}  // namespace roomfall::ui
