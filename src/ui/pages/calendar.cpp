#include "ui/pages/calendar.hpp"

#include "ui/kit/medals.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

namespace chrono = std::chrono;
using play::Day;

constexpr int week_days = 7;
constexpr std::array month_names{"January"_t, "February"_t, "March"_t,     "April"_t,   "May"_t,      "June"_t,
                                 "July"_t,    "August"_t,   "September"_t, "October"_t, "November"_t, "December"_t};
constexpr std::array weekday_names{"Mon"_t, "Tue"_t, "Wed"_t, "Thu"_t, "Fri"_t, "Sat"_t, "Sun"_t};

// -1, 0 or 1.
int month_heading(Gui& gui, chrono::year_month month, bool earlier, bool later) {
    int step = 0;
    const auto arrow = [&](const char* name, int way, bool enabled) {
        const Disabled disabled(!enabled);
        const Tile face = tile(gui, name, gui.px(44, 34), Emphasis::Quiet);
        Canvas::card(gui).arrowhead(face.rect.centre(), {way, 0}, gui.px(7), enabled ? colours::text : colours::faint);
        if (face.pressed) step = way;
    };
    const float width = free_width();
    arrow("Earlier", -1, earlier);
    same_line();
    const Rect title = reserve({free_width() - (width - free_width()), gui.px(34)});
    Canvas::card(gui).text(title.centre(),
                           gui.tr(month_names[unsigned{month.month()} - 1]) + " " + std::to_string(int{month.year()}),
                           {Font::Bold, colours::text, anchor::centre});
    same_line();
    arrow("Later", 1, later);
    return step;
}

bool day_tile(Gui& gui, const play::Progress& progress, Day day, Day today, bool chosen, float width) {
    const Disabled disabled(day > today);
    const Tile face = tile(gui, formats::day_text(day), {width, gui.px(62)},
                           chosen        ? Emphasis::Chosen
                           : day > today ? Emphasis::Quiet
                                         : Emphasis::Plain);
    Canvas canvas = Canvas::card(gui);
    if (day == today) canvas.frame(face.rect, colours::text, gui.px(6), gui.px(2));
    canvas.text(face.rect.low + gui.px(7, 4), std::to_string(unsigned{chrono::year_month_day(day).day()}),
                {Font::Body, day > today ? colours::faint : colours::text});
    const auto found = progress.dailies.find(day);
    if (found == progress.dailies.end()) return face.pressed;
    const play::DailyResult& result = found->second;
    if (result.on_the_day)
        canvas.disc({face.rect.high.x - gui.px(12), face.rect.low.y + gui.px(15)}, gui.px(5), colours::good);
    if (result.best && result.best->medal != Medal::None && width > gui.px(66))
        draw_medal(canvas, {face.rect.high.x - gui.px(30), face.rect.low.y + gui.px(15)}, gui.px(8),
                   result.best->medal);
    const std::string words = !result.best           ? "–"
                              : result.best->by_time ? duration(result.best->ticks())
                                                     : number(gui, result.best->score());
    canvas.text({face.rect.centre().x, face.rect.high.y - gui.px(15)}, words,
                {Font::Small, colours::gold, anchor::centre, width - gui.px(4)});
    return face.pressed;
}

}  // namespace

bool calendar(Gui& gui, const play::Progress& progress, Day today, Day& day) {
    const Day before = day;
    const chrono::year_month_day shown(day);
    const chrono::year_month month = shown.year() / shown.month();
    const Day first = month / 1;
    const Day last = month / chrono::last;
    const int step = month_heading(gui, month, first > Day{}, last < today);
    if (step != 0)
        day = step < 0 ? first - chrono::days(1) : std::min(today, Day((month + chrono::months(1)) / chrono::last));

    const float width = shared_width(week_days);
    for (int i = 0; i < week_days; ++i) {
        if (i > 0) same_line();
        Canvas::card(gui).text(reserve({width, gui.px(18)}).centre(), gui.tr(weekday_names[i]),
                               {Font::Small, colours::quiet, anchor::centre});
    }
    int column = 0;
    for (Day each = first - (chrono::weekday(first) - chrono::Monday); each <= last; each += chrono::days(1)) {
        if (column++ % week_days != 0) same_line();
        if (each < first) {
            reserve({width, 1});
        } else if (day_tile(gui, progress, each, today, each == before, width)) {
            day = each;
        }
    }
    return day != before;
}

std::string daily_line(const Gui& gui, const play::Progress& progress, Day day) {
    const auto found = progress.dailies.find(day);
    if (found == progress.dailies.end() || !found->second.best) return "";
    const play::DailyResult& result = found->second;
    const formats::RulesFile rules = play::daily_rules(day);
    const std::string figure = result_of(gui, result.best.value());
    std::string line = gui.tr("Roomfall daily {}"_t, {formats::day_text(day)}) + " · " +
                       title_of(gui, rules.look, rules.rules, play::mode_of(rules.rules)) + " · " +
                       (result.best->by_time ? figure : gui.tr("{} points"_t, {figure}));
    if (result.best->medal != Medal::None) line += " · " + gui.tr(phrase_for(result.best->medal));
    return result.on_the_day ? line + " · " + gui.tr("Streak: {}"_t, {number(gui, progress.streak(day))}) : line;
}

}  // namespace roomfall::ui
