#include "ui/cards/stage_card.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/medals.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr float stage_card_width = 400;
constexpr float stage_card_height = 380;  // About.

bool under_the_room(Rect area) { return area.size().x < area.size().y * 1.1F; }

Rect stage_card_column(const Gui& gui, Rect area) {
    const float left = std::max(area.low.x + gui.px(12), area.centre().x - gui.px(600));
    return {{left, area.low.y},
            {left + std::min(gui.px(stage_card_width), std::round(area.size().x * 0.5F)), area.high.y}};
}

}  // namespace

Rect beside_stage_card(const Gui& gui, Rect area) {
    if (under_the_room(area))
        return {area.low, {area.high.x, std::max(area.centre().y * 0.8F, area.high.y - gui.px(stage_card_height))}};
    return {{stage_card_column(gui, area).high.x, area.low.y}, area.high};
}

std::optional<StageChoice> stage_card(Gui& gui, Rect area, const StageView& view) {
    const Rect column = stage_card_column(gui, area);
    const Card card(
        gui, "stage",
        under_the_room(area)
            ? CardPlace{{area.centre().x, area.high.y - gui.px(8)}, anchor::bottom, gui.px(stage_card_width + 60, 0)}
            : CardPlace{column.centre(), anchor::centre, {column.size().x, 0}});
    const Rules& rules = view.file.rules;
    if (view.place) {
        paragraph(gui, gui.tr(world_name(formats::journey()[*view.place].world)) + "  ·  " + stage_number(*view.place),
                  colours::accent, Font::Small);
    }
    heading(gui, title_of(gui, view.file.look));
    paragraph(gui, gui.tr({view.file.look.blurb}));
    std::string goal = goal_of(gui, rules);
    if (rules.goal.set() && rules.time_limit > 0) goal = gui.tr("{} within {}"_t, {goal, duration(rules.last_tick())});
    paragraph(gui, goal, colours::gold, Font::Bold);
    if (view.file.marks) medal_row(gui, *view.file.marks, rules, view.result.medal);
    if (view.result.best)
        paragraph(gui, gui.tr("Your best: {}"_t, {result_of(gui, *view.result.best)}), colours::quiet, Font::Small);

    gap(gui, 2);
    std::optional<StageChoice> choice;
    if (menu_button(gui, view.resumes ? "Continue"_t : "Start"_t, Emphasis::Chosen)) choice = StageChoice::Start;
    focus_at_first();
    const bool has_next = view.place && *view.place + 1 < formats::journey().size();
    const float width = shared_width(has_next ? 2 : 1);
    if (button(gui, view.way_out, {width})) choice = StageChoice::Back;
    if (!has_next) return choice;
    same_line();
    return button(gui, "Skip this stage"_t, {width}) ? StageChoice::Skip : choice;
}

}  // namespace roomfall::ui
