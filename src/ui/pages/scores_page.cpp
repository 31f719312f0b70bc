#include "ui/pages/scores_page.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr float row_height = 36;
constexpr float footer_height = 50;

// The latest day comes first.
std::vector<const play::ScoreTable*> tables_of(play::Mode mode, const std::vector<play::ScoreTable>& tables) {
    std::vector<const play::ScoreTable*> found;
    for (const play::ScoreTable& table : tables) {
        if (table.mode == mode) found.push_back(&table);
    }
    if (mode == play::Mode::Daily) std::reverse(found.begin(), found.end());
    return found;
}

// `shown` is null for all games.
void mode_tabs(Gui& gui, const std::vector<play::ScoreTable>& tables, const play::ScoreTable* shown,
               std::string& chosen) {
    std::vector<std::optional<play::Mode>> modes;
    for (const play::ScoreTable& table : tables) {
        if (modes.empty() || modes.back() != table.mode) modes.emplace_back(table.mode);
    }
    modes.emplace_back();
    const int columns = std::min(static_cast<int>(modes.size()), free_width() > gui.px(700) ? 8 : 4);
    const float width = shared_width(columns);
    for (int i = 0; i < std::ssize(modes); ++i) {
        const std::optional<play::Mode> mode = modes[i];
        const bool lit = shown != nullptr ? mode == shown->mode : !mode;
        if (i % columns != 0) same_line();
        if (button(gui, mode ? phrase_for(*mode) : "All games"_t, {width, lit ? Emphasis::Chosen : Emphasis::Quiet}))
            chosen = mode ? tables_of(*mode, tables).front()->name : std::string(all_games);
        if (lit && shown == nullptr) focus_at_first();
    }
}

void table_list(Gui& gui, const std::vector<const play::ScoreTable*>& tables, std::string& chosen) {
    const Scroller list("tables", {std::min(gui.px(250), free_width() / 3), -gui.px(footer_height)});
    for (const play::ScoreTable* table : tables) {
        const bool shown = table->name == chosen;
        const Tile face =
            tile(gui, table->name, {free_width(), gui.px(row_height)}, shown ? Emphasis::Chosen : Emphasis::Quiet);
        if (shown) focus_at_first();
        if (face.pressed) chosen = table->name;
        if (!in_sight(face.rect)) continue;
        const std::string title = title_of(gui, *table);
        Canvas canvas = Canvas::card(gui);
        const float room = face.rect.size().x - gui.px(18);
        canvas.text(
            {face.rect.low.x + gui.px(12), face.rect.centre().y}, title,
            {canvas.measure(title, Font::Body).x > room ? Font::Small : Font::Body, colours::text, anchor::left, room});
    }
}

RowsChoice table_rows(Gui& gui, const play::ScoreTable& table) {
    const Scroller scroller("rows", {0, -gui.px(footer_height)});
    paragraph(gui,
              table.mode == play::Mode::Run ? gui.tr(run_words())
              : table.rules                 ? describe(gui, *table.rules)
                                            : gui.tr("Games whose rules were changed in play."_t),
              colours::accent, Font::Small);
    std::vector<play::ScoreRow> rows = table.rows;
    rows.insert(rows.end(), table.mismatched.begin(), table.mismatched.end());
    RowsChoice choice = score_rows(gui, rows, {.height = gui.px(row_height), .editable = true});
    empty_rows(gui, rows.size(), play::table_rows, gui.px(row_height));
    note(gui, "Choose a row to watch that game, or its dots to rename or delete it."_t);
    warn_of_erasure(gui);
    return choice;
}

RowsChoice all_rows(Gui& gui, std::span<const play::ScoreRow> games, std::size_t& first) {
    constexpr std::size_t page = play::table_rows;
    const Scroller scroller("all", {0, -gui.px(footer_height)});
    first = std::min(first, (games.size() - 1) / page * page);
    const std::span<const play::ScoreRow> shown = games.subspan(first, std::min(page, games.size() - first));
    if (games.size() > page) {
        const float third = shared_width(3);
        if (button(gui, "Later"_t, {third}) && first > 0) first -= page;
        same_line();
        const std::int64_t before = shown.data() - games.data();
        const std::string place = number(gui, before + 1) + "–" + number(gui, before + std::ssize(shown)) + " / " +
                                  number(gui, std::ssize(games));
        Canvas::card(gui).text(reserve({third, last_widget().size().y}).centre(), place,
                               {Font::Small, colours::quiet, anchor::centre, third});
        same_line();
        if (button(gui, "Earlier"_t, {third})) first += page;
    }
    return score_rows(gui, shown, {.height = gui.px(row_height), .editable = true, .ranked = false});
}

}  // namespace

ScoresChoice scores_page(Gui& gui, const play::Progress& progress, std::optional<float> reading, ScoresState& state) {
    ScoresChoice choice;
    const std::vector<play::ScoreTable>& tables = progress.tables;
    const bool empty = progress.latest_first.empty();
    const Card card(gui, "scores", {.at = gui.window().centre(), .size = empty ? gui.px(430, 0) : gui.px(960, 690)});
    heading(gui, gui.tr("High scores"_t));
    if (reading) reading_note(gui, *reading);
    if (empty && !reading) paragraph(gui, gui.tr("Finish a game, and it will be here."_t), colours::quiet);
    if (!empty) {
        auto found =
            std::find_if(tables.begin(), tables.end(), [&](const auto& each) { return each.name == state.table; });
        if (found == tables.end() && state.table != all_games) found = tables.begin();
        const play::ScoreTable* const table = found != tables.end() ? &*found : nullptr;
        if (table != nullptr && !reading) state.table = table->name;
        mode_tabs(gui, tables, table, state.table);
        if (table != nullptr) {
            table_list(gui, tables_of(table->mode, tables), state.table);
            same_line();
        }
        choice.row =
            table != nullptr ? table_rows(gui, *table) : all_rows(gui, progress.latest_first, state.first_game);
    }

    const float width = shared_width(empty ? 2 : 4);
    const auto offer = [&](Phrase words) {
        same_line();
        return button(gui, words, {.width = width, .large = true});
    };
    choice.back = button(gui, "Back"_t, {.width = width, .large = true});
    if (empty) {
        focus_at_first();
    } else {
        choice.progress = offer("Progress"_t);
        choice.files.back_up = offer("Back up"_t);
    }
    choice.files.open = offer("Open a file"_t);
    return choice;
}

}  // namespace roomfall::ui
