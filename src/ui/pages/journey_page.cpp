#include "ui/pages/journey_page.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/medals.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/score_rows.hpp"

namespace roomfall::ui {
namespace {

void medal_totals(Gui& gui, const play::Progress& progress) {
    const Rect line = reserve({free_width(), gui.px(36)});
    Canvas canvas = Canvas::card(gui);
    canvas.text({line.low.x, line.centre().y}, gui.tr("Journey"_t), {Font::Heading, colours::text, anchor::left});
    vec2 at(line.high.x, line.centre().y);
    int better = 0;
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        const int count = progress.stages_with(medal) - better;
        better += count;
        at.x = canvas.text(at, std::to_string(count), {Font::Bold, colours::text, anchor::right}).low.x - gui.px(16);
        draw_medal(canvas, at, gui.px(11), medal);
        at.x -= gui.px(26);
    }
}

// One stop on a world's path. Where there is no room for its title, it has only its number.
bool stage_stop(Gui& gui, const JourneyView& view, std::size_t place, vec2 size, Rgba colour, bool next) {
    const std::vector<formats::JourneyStage>& stages = formats::journey();
    const formats::RulesLook& look = stages[place].file.look;
    const play::StageResult result = view.progress.stage(place);
    const Scope scope(static_cast<int>(place));
    const Tile face = tile(gui, look.title, size, next ? Emphasis::Chosen : Emphasis::Quiet);
    if (next && view.take_keys) focus_now();

    Canvas canvas = Canvas::card(gui);
    const float radius = gui.px(17);
    const vec2 stop(std::round(face.rect.centre().x), face.rect.low.y + radius + gui.px(7));
    const auto path = [&](float way, std::size_t to) {
        if (to >= stages.size() || stages[to].world != stages[place].world) return;
        const bool walked = view.progress.stage(std::min(place, to)).medal != Medal::None;
        canvas.path(
            std::array{stop + vec2(way * (radius + gui.px(5)), 0), stop + vec2(way * (size.x / 2 + gui.px(4)), 0)},
            faded(colour, walked ? 1 : 0.25F), gui.px(3));
    };
    path(-1, place - 1);
    path(1, place + 1);
    draw_medal(canvas, stop, radius, result.medal);
    if (result.medal == Medal::None)
        canvas.text(stop, stage_number(place), {Font::Small, next ? colours::text : colours::quiet, anchor::centre});

    const bool titled = size.x > gui.px(110);
    const std::string best = result.best ? duration(result.best->ticks()) : "";
    const std::string words = !titled ? best : title_of(gui, look) + (best.empty() ? "" : " · " + best);
    canvas.text(stop + gui.px(0, 20), words, {Font::Small, colours::text, anchor::top, size.x - gui.px(4)});
    return face.pressed;
}

}  // namespace

JourneyChoice journey_page(Gui& gui, const JourneyView& view) {
    const std::vector<formats::JourneyStage>& stages = formats::journey();
    const bool upright = gui.window().size().x < gui.window().size().y;
    const Card card(gui, "journey", {.at = gui.window().centre(), .size = gui.px(1160, upright ? 860 : 680)});
    medal_totals(gui, view.progress);
    JourneyChoice choice;
    const std::size_t next = view.progress.next_stage();
    {
        const Scroller worlds("worlds", {0, -gui.px(50)});
        if (view.reading) reading_note(gui, *view.reading);
        const bool wide = free_width() > gui.px(760);
        for (std::size_t first = 0, end = 0; first < stages.size(); first = end) {
            const int world = stages[first].world;
            while (end < stages.size() && stages[end].world == world) ++end;
            const Rgba colour = scene::rgba(scene::layer_colour(gui.settings().comfort.palette, world));
            const float height = gui.px(68);
            if (wide) gap(gui, 4);
            const Rect name = reserve(wide ? vec2(gui.px(150), height) : vec2(free_width(), gui.px(18)));
            Canvas::card(gui).text({name.low.x, wide ? name.low.y + gui.px(24) : name.centre().y},
                                   gui.tr(world_name(world)), {Font::Bold, colour, anchor::left, name.size().x});
            if (wide) same_line();
            const float width = shared_width(static_cast<int>(end - first));
            for (std::size_t place = first; place < end; ++place) {
                if (place > first) same_line();
                if (stage_stop(gui, view, place, {width, height}, colour, place == next)) choice.stage = place;
            }
        }
    }
    const ButtonLook look{.width = shared_width(2), .large = true};
    choice.back = button(gui, "Back"_t, look);
    same_line();
    choice.lesson = button(gui, "The lesson"_t, look);
    return choice;
}

}  // namespace roomfall::ui
