#include "ui/pages/score_rows.hpp"

#include "ui/kit/canvas.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/medals.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

void draw_row(Gui& gui, Rect box, const play::ScoreRow& row, const std::string& rank, float rank_width,
              const RowsLook& look) {
    Canvas canvas = Canvas::card(gui);
    const bool wide = box.size().x > gui.px(500);
    const bool dated = box.size().x > gui.px(300);
    const bool sound = row.verdict == play::Verdict::Sound;
    const vec2 rank_end(box.low.x + rank_width, box.centre().y);
    const auto from_right = [&](float x) { return vec2(box.high.x - gui.px(x), box.centre().y); };
    const Rgba minor = row.id == look.own ? colours::text : colours::quiet;

    if (look.ranked) canvas.text(rank_end, rank, {Font::Body, sound ? minor : colours::danger, anchor::right});
    if (dated) canvas.text(from_right(8), day_of(row.summary.date), {Font::Small, minor, anchor::right});
    if (wide)
        canvas.text(from_right(112), row.by_time ? number(gui, row.score()) : duration(row.ticks()),
                    {Font::Small, minor, anchor::right});
    const Rect score =
        canvas.text(from_right(wide    ? 190
                               : dated ? 100
                                       : 8),
                    sound ? result_of(gui, row) : gui.tr("Does not replay"_t),
                    {sound ? Font::Bold : Font::Small, sound ? colours::gold : colours::danger, anchor::right});

    float left_of_score = score.low.x;
    if (sound && row.medal != Medal::None) {
        draw_medal(canvas, {score.low.x - gui.px(14), box.centre().y}, gui.px(8), row.medal);
        left_of_score -= gui.px(22);
    }
    const std::string& player = row.summary.player;
    std::string words = look.ranked ? (player.empty() ? gui.tr("Nameless"_t) : player)
                                    : title_of(gui, row) + (player.empty() ? "" : "  ·  " + player);
    const vec2 start = look.ranked ? rank_end + gui.px(12, 0) : vec2(box.low.x + gui.px(10), box.centre().y);
    const auto room_after = [&](float x) { return std::max(1.F, left_of_score - x - gui.px(10)); };
    const Rect name = canvas.text(start, words, {Font::Body, colours::text, anchor::left, room_after(start.x)});
    const bool lost_a_round = row.mode == play::Mode::Versus && row.summary.result.ending == formats::Ending::Lost;
    // A generated puzzle has no table to be ranked in.
    const bool starred = row.summary.ranked && row.summary.as<formats::occasion::Generated>() != nullptr;
    const Phrase mark = row.summary.received                     ? "received"_t
                        : lost_a_round                           ? "lost"_t
                        : sound && row.table.empty() && !starred ? "unranked"_t
                                                                 : Phrase{};
    if (!mark.empty() && room_after(name.high.x) > gui.px(40))
        canvas.text({name.high.x + gui.px(8), start.y}, gui.tr(mark),
                    {Font::Small, colours::accent, anchor::left, room_after(name.high.x)});
}

bool menu_tile(Gui& gui, const std::string& name, float height) {
    const Tile face = tile(gui, name, {free_width(), height}, Emphasis::Quiet);
    for (const float x : {-7.F, 0.F, 7.F})
        Canvas::card(gui).disc(face.rect.centre() + gui.px(x, 0), gui.px(2), colours::quiet);
    return face.pressed;
}

bool race_tile(Gui& gui, const std::string& name, float height) {
    const Tile face = tile(gui, name, {free_width(), height}, Emphasis::Quiet);
    Canvas::card(gui).text(face.rect.centre(), gui.tr("Race"_t),
                           {Font::Small, colours::accent, anchor::centre, face.rect.size().x});
    return face.pressed;
}

}  // namespace

RowsChoice score_rows(Gui& gui, std::span<const play::ScoreRow> rows, RowsLook look) {
    RowsChoice choice;
    const std::string last_rank = std::to_string(look.first_rank + std::ssize(rows) - 1);
    const float rank_width = std::max(gui.px(26), Canvas::card(gui).measure(last_rank, Font::Body).x + gui.px(6));
    const float button_width = gui.px(look.editable ? 46 : look.raceable ? 66 : 0);
    int place = 0;
    for (const play::ScoreRow& row : rows) {
        const Scope scope(++place);
        const std::string rank =
            row.verdict == play::Verdict::Sound ? std::to_string(look.first_rank + place - 1) : "!";
        const Tile face = tile(gui, row.id, {free_width() - button_width, look.height},
                               row.id == look.own ? Emphasis::Chosen : Emphasis::Quiet);
        gui.name((look.ranked ? "Rank " : "Game ") + rank, face.rect);
        draw_row(gui, face.rect, row, rank, rank_width, look);
        if (face.pressed) choice.watch = row.id;
        if (button_width > 0) same_line();
        if (look.editable && menu_tile(gui, "Edit " + rank, look.height)) choice.edit = row.id;
        if (look.raceable && race_tile(gui, "Race " + rank, look.height)) choice.race = row.id;
    }
    return choice;
}

void empty_rows(Gui& gui, std::size_t filled, std::size_t all, float row_height) {
    for (std::size_t rank = filled + 1; rank <= all; ++rank) {
        const Rect row = reserve({free_width(), row_height});
        Canvas::card(gui).text({row.low.x + gui.px(26), row.centre().y}, std::to_string(rank),
                               {Font::Body, colours::faint, anchor::right});
    }
}

void reading_note(Gui& gui, float share) {
    paragraph(gui, gui.tr("Reading your games: {}%"_t, {std::to_string(static_cast<int>(share * 100))}), colours::gold);
}

}  // namespace roomfall::ui
