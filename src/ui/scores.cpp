#include "ui/scores.hpp"

#include <algorithm>

#include "ui/widgets.hpp"
#include "ui/words.hpp"

namespace roomfall::ui {
namespace {

bool score_row(Gui& gui, const play::ScoreRow& row, bool by_time, const std::string& rank, float height, bool own) {
    const Tile face = tile(gui, row.id, {free_width(), height}, own ? Emphasis::Chosen : Emphasis::Quiet);
    gui.name("Rank " + rank, face.rect);
    Canvas canvas = Canvas::card(gui);
    const bool wide = face.rect.size().x > gui.px(500);
    const bool sound = row.verdict != play::Verdict::Mismatch;
    const auto from_left = [&](float x) { return vec2(face.rect.low.x + gui.px(x), face.rect.centre().y); };
    const auto from_right = [&](float x) { return vec2(face.rect.high.x - gui.px(x), face.rect.centre().y); };
    const Rgba minor = own ? colours::text : colours::quiet;

    canvas.text(from_left(26), row.verdict == play::Verdict::Unchecked ? "…" : rank,
                {Font::Body, sound ? minor : colours::danger, anchor::right});
    canvas.text(from_right(8), day_of(row.summary.date), {Font::Small, minor, anchor::right});
    if (wide)
        canvas.text(from_right(112), by_time ? number(gui, row.score()) : duration(row.ticks()),
                    {Font::Small, minor, anchor::right});
    const Rect score =
        canvas.text(from_right(wide ? 190 : 100), sound ? result_of(gui, row, by_time) : gui.say("Does not replay"_t),
                    {sound ? Font::Bold : Font::Small, sound ? colours::gold : colours::danger, anchor::right});
    canvas.text(from_left(38), row.summary.player.empty() ? gui.say("Nameless"_t) : row.summary.player,
                {Font::Body, colours::text, anchor::left, score.low.x - from_left(48).x});
    return face.pressed;
}

// The latest day comes first.
std::vector<const play::ScoreTable*> tables_of(play::Mode mode, const std::vector<play::ScoreTable>& tables) {
    std::vector<const play::ScoreTable*> found;
    for (const play::ScoreTable& table : tables) {
        if (table.mode == mode) found.push_back(&table);
    }
    if (mode == play::Mode::Daily) std::reverse(found.begin(), found.end());
    return found;
}

void mode_tabs(Gui& gui, const std::vector<play::ScoreTable>& tables, play::Mode shown, std::string& chosen) {
    std::vector<play::Mode> modes;
    std::vector<Phrase> names;
    for (const play::ScoreTable& table : tables) {
        if (!modes.empty() && modes.back() == table.mode) continue;
        modes.push_back(table.mode);
        names.push_back(phrase_for(table.mode));
    }
    auto place = static_cast<int>(std::find(modes.begin(), modes.end(), shown) - modes.begin());
    if (modes.size() > 1 && tabs(gui, names, place, false)) chosen = tables_of(modes[place], tables).front()->name;
}

void table_list(Gui& gui, const std::vector<const play::ScoreTable*>& tables, std::string& chosen) {
    const Scroller list("tables", {std::min(gui.px(220), free_width() / 3), -gui.px(50)});
    for (const play::ScoreTable* table : tables) {
        const bool shown = table->name == chosen;
        const Tile face =
            tile(gui, table->name, {free_width(), gui.px(36)}, shown ? Emphasis::Chosen : Emphasis::Quiet);
        if (shown) focus_at_first();
        if (face.pressed) chosen = table->name;
        Canvas::card(gui).text({face.rect.low.x + gui.px(12), face.rect.centre().y}, title_of(gui, *table),
                               {Font::Body, colours::text, anchor::left, face.rect.size().x - gui.px(18)});
    }
}

}  // namespace

std::optional<std::string> score_rows(Gui& gui, const play::ScoreTable& table, float row_height, std::string_view own) {
    std::optional<std::string> pressed;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        if (score_row(gui, table.rows[i], table.by_time, std::to_string(i + 1), row_height, table.rows[i].id == own))
            pressed = table.rows[i].id;
    }
    for (const play::ScoreRow& row : table.mismatched) {
        if (score_row(gui, row, table.by_time, "!", row_height, false)) pressed = row.id;
    }
    return pressed;
}

void empty_rows(Gui& gui, std::size_t filled, std::size_t all, float row_height) {
    for (std::size_t rank = filled + 1; rank <= all; ++rank) {
        const Rect row = reserve({free_width(), row_height});
        Canvas::card(gui).text({row.low.x + gui.px(26), row.centre().y}, std::to_string(rank),
                               {Font::Body, colours::faint, anchor::right});
    }
}

ScoresChoice scores_page(Gui& gui, const std::vector<play::ScoreTable>& tables, std::string& chosen) {
    ScoresChoice choice;
    const Card card(gui, "scores",
                    {.at = gui.window().centre(), .size = tables.empty() ? gui.px(430, 0) : gui.px(920, 680)});
    heading(gui, gui.say("High scores"_t));
    if (tables.empty()) {
        paragraph(gui, gui.say("Finish a game, and it will be here."_t), colours::quiet);
    } else {
        auto table = std::find_if(tables.begin(), tables.end(), [&](const auto& each) { return each.name == chosen; });
        if (table == tables.end()) table = tables.begin();
        chosen = table->name;
        mode_tabs(gui, tables, table->mode, chosen);
        table_list(gui, tables_of(table->mode, tables), chosen);
        same_line();
        const Scroller rows("rows", {0, -gui.px(50)});
        paragraph(gui,
                  table->rules ? describe(gui, *table->rules) : gui.say("Games whose rules were changed in play."_t),
                  colours::accent, Font::Small);
        choice.watch = score_rows(gui, *table, gui.px(36));
        empty_rows(gui, table->rows.size(), play::table_rows, gui.px(36));
        note(gui, "Choose a row to watch that game."_t);
        warn_of_erasure(gui);
    }
    const float width = shared_width(tables.empty() ? 2 : 4);
    const auto offer = [&](Phrase words) {
        same_line();
        return button(gui, words, {.width = width, .large = true});
    };
    choice.back = button(gui, "Back"_t, {.width = width, .large = true});
    if (tables.empty()) {
        focus_at_first();
    } else {
        choice.progress = offer("Progress"_t);
        choice.files.back_up = offer("Back up"_t);
    }
    choice.files.open = offer("Open a file"_t);
    return choice;
}

}  // namespace roomfall::ui
