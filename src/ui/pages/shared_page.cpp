#include "ui/pages/shared_page.hpp"

#include <algorithm>
#include <limits>
#include "formats/limits.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

using online::SharedTable;

constexpr float shared_row_height = 36;
constexpr float shared_footer_height = 50;
constexpr std::array shared_modes{play::Mode::Daily, play::Mode::Classic, play::Mode::Sprint, play::Mode::Blitz,
                                  play::Mode::Dig};

play::Mode mode_of_table(const SharedTable& table) {
    return table.day ? play::Mode::Daily : play::mode_of(table.rules.rules);
}

std::vector<const SharedTable*> tables_in(play::Mode mode, const SharedView& view) {
    std::vector<const SharedTable*> found;
    for (const SharedTable& table : view.tables) {
        if (mode_of_table(table) == mode) found.push_back(&table);
    }
    return found;
}

// What tells it from the others of its mode.
std::string short_title(const Gui& gui, const SharedTable& table, formats::Day today) {
    if (!table.day) return title_of(gui, table.rules.look);
    return (table.day == today ? gui.tr("Today"_t) : formats::day_text(*table.day)) + " · " +
           title_of(gui, table.rules.look);
}

// Between the classic game and its races, the room stays.
void shared_tabs(Gui& gui, const SharedView& view, SharedChoice& choice) {
    const float width = shared_width(static_cast<int>(shared_modes.size()));
    for (const play::Mode mode : shared_modes) {
        if (mode != shared_modes.front()) same_line();
        const bool lit = mode == mode_of_table(view.shown);
        if (!button(gui, phrase_for(mode), {width, lit ? Emphasis::Chosen : Emphasis::Quiet}) || lit) continue;
        for (const SharedTable* table : tables_in(mode, view)) {
            if (!choice.table || (!table->day && !view.shown.day && table->rules.name == view.shown.rules.name))
                choice.table = table->name;
        }
    }
}

void shared_list(Gui& gui, const SharedView& view, SharedChoice& choice) {
    const Scroller list("tables", {gui.px(220), -gui.px(shared_footer_height)});
    for (const SharedTable* table : tables_in(mode_of_table(view.shown), view)) {
        const Tile face = tile(gui, table->name, {free_width(), gui.px(shared_row_height)},
                               table == &view.shown ? Emphasis::Chosen : Emphasis::Quiet);
        if (face.pressed) choice.table = table->name;
        if (!in_sight(face.rect)) continue;
        Canvas::card(gui).text({face.rect.low.x + gui.px(12), face.rect.centre().y},
                               short_title(gui, *table, view.today),
                               {Font::Body, colours::text, anchor::left, face.rect.size().x - gui.px(18)});
    }
}

// Where there is no room for that list.
void shared_drop_down(Gui& gui, const SharedView& view, SharedChoice& choice) {
    const std::vector<const SharedTable*> tables = tables_in(mode_of_table(view.shown), view);
    std::vector<std::string> titles;
    titles.reserve(tables.size());
    for (const SharedTable* table : tables) titles.push_back(short_title(gui, *table, view.today));
    int chosen = static_cast<int>(std::find(tables.begin(), tables.end(), &view.shown) - tables.begin());
    if (list_row(gui, {view.shown.day ? "Day"_t : "Game"_t}, chosen, titles)) choice.table = tables[chosen]->name;
}

RowsChoice served_rows(Gui& gui, std::span<const online::TableRow> served, bool by_time, float height) {
    RowsLook look{.height = height, .raceable = true};
    std::vector<play::ScoreRow> rows;
    for (const online::TableRow& row : served.first(std::min<std::size_t>(served.size(), online::rows_in_a_page))) {
        if (rows.empty()) look.first_rank = std::clamp<std::int64_t>(row.rank, 1, std::numeric_limits<int>::max());
        if (row.own) look.own = row.record;
        play::ScoreRow& shown = rows.emplace_back();
        shown.id = shown.table = row.record;
        shown.by_time = by_time;
        shown.summary.player = formats::tidy_line(row.name, formats::max_player_name);
        shown.summary.date = row.date;
        shown.summary.result.ticks = row.ticks;
        shown.summary.result.tally.score = row.score;
    }
    return score_rows(gui, rows, look);
}

// The player's own row stays in sight under the others.
void shared_rows(Gui& gui, const SharedView& view, SharedChoice& choice) {
    const Stack column;
    paragraph(gui, describe(gui, view.shown.rules.rules), colours::accent, Font::Small);
    const bool by_time = play::ranked_by_time(view.shown.rules.rules);
    const float height = gui.px(shared_row_height) + FingerSized::extra_height(gui) / 2;
    const std::optional<online::TableRow> own = view.page != nullptr ? view.page->own : std::nullopt;
    const bool pinned = own && own->rank > play::table_rows;
    float width = 0;
    {
        const Scope page(view.page != nullptr ? view.page->page : 0);  // Each begins at its top.
        const Scroller scroller(view.shown.name.c_str(),
                                {0, -gui.px(shared_footer_height) - (pinned ? height + gui.px(12) : 0)});
        if (view.page == nullptr) {
            if (!view.connected) paragraph(gui, gui.tr("The server cannot be reached."_t), colours::gold);
            return;
        }
        width = free_width();
        const bool empty = view.page->rows.empty();
        if (empty) paragraph(gui, gui.tr("Nobody is in this table yet."_t), colours::quiet);
        choice.row = served_rows(gui, view.page->rows, by_time, height);
        if (view.page->page == 1) empty_rows(gui, view.page->rows.size(), play::table_rows, height);
        if (!empty) note(gui, "Choose a row to watch that game."_t);
    }
    if (!pinned) return;
    const Scope apart(-1);
    const Stack in_line(width + gui.px(4));  // With the others, which have a margin and a scroll bar.
    const RowsChoice pressed = served_rows(gui, {&*own, 1}, by_time, height);
    if (pressed.watch || pressed.race) choice.row = pressed;
}

void shared_footer(Gui& gui, const SharedView& view, SharedChoice& choice) {
    const int page = view.page != nullptr ? view.page->page : 1;
    const bool more = view.page != nullptr && view.page->more;
    const bool paged = page > 1 || more;
    const float width = shared_width(paged ? 4 : 2);
    const auto offer = [&](Phrase words, bool possible, Emphasis emphasis = Emphasis::Plain) {
        same_line();
        const Disabled disabled(!possible);
        return button(gui, words, {width, emphasis, true});
    };
    choice.back = button(gui, "Back"_t, {.width = width, .large = true});
    if (paged && offer("Previous"_t, page > 1)) choice.page = page - 1;
    if (paged && offer("Next"_t, more)) choice.page = page + 1;
    choice.play = offer("Play"_t, true, Emphasis::Chosen);
    focus_at_first();
}

}  // namespace

SharedChoice shared_page(Gui& gui, const SharedView& view) {
    SharedChoice choice;
    const float height = std::max(gui.px(690), 0.9F * gui.window().size().y);  // An upright phone has room for more.
    const Card card(gui, "shared", {.at = gui.window().centre(), .size = {gui.px(960), height}});
    const Rect top = reserve({free_width(), gui.px(38)});
    Canvas canvas = Canvas::card(gui);
    const Rect title = canvas.text({top.low.x, top.centre().y}, gui.tr("Shared tables"_t),
                                   {Font::Heading, colours::text, anchor::left});
    canvas.text({top.high.x, top.centre().y}, view.server,
                {Font::Small, colours::quiet, anchor::right, std::max(1.F, top.high.x - title.high.x - gui.px(12))});
    shared_tabs(gui, view, choice);
    if (free_width() > gui.px(600)) {
        shared_list(gui, view, choice);
        same_line();
    } else {
        shared_drop_down(gui, view, choice);
    }
    shared_rows(gui, view, choice);
    shared_footer(gui, view, choice);
    return choice;
}

std::string title_of(const Gui& gui, const online::SharedTable& table) {
    if (table.day) return gui.tr(phrase_for(play::Mode::Daily)) + " · " + formats::day_text(*table.day);
    return title_of(gui, table.rules.look, table.rules.rules, mode_of_table(table));
}

std::string shared_words(const Gui& gui, const online::SharedStatus& status) {
    using Kind = online::SharedStatus::Kind;
    const auto at_home = [&](const std::string& why) { return gui.tr("It ranks at home only: {}."_t, {why}); };
    switch (status.kind) {
        case Kind::None:
        case Kind::Playing: break;
        case Kind::Sending: return gui.tr("Sending it to the shared table…"_t);
        case Kind::Waiting: return gui.tr("It will be sent to the shared table later."_t);
        case Kind::Ranked:
            return gui.tr(
                status.best ? "Number {} in the shared table!"_t : "Your best is number {} in the shared table."_t,
                {number(gui, status.rank)});
        case Kind::NoTable: return at_home(gui.tr("these rules have no shared table"_t));
        case Kind::OldDaily: return at_home(gui.tr("it is not today's daily game"_t));
        case Kind::KnownSeed: return at_home(gui.tr("its pieces were known beforehand"_t));
        case Kind::NoTicket: return at_home(gui.tr("it began without the server"_t));
        case Kind::RulesChanged: return at_home(gui.tr("its rules were changed"_t));
        case Kind::TooLong: return at_home(gui.tr("it is too long to send"_t));
        case Kind::TooLate: return at_home(gui.tr("it was paused too much, or sent too late"_t));
        case Kind::Refused:
            return at_home(gui.tr("the server says that {}"_t, {formats::tidy_line(status.cause, formats::max_blurb)}));
    }
    return "";
}

}  // namespace roomfall::ui
