#include "ui/hud/versus_hud.hpp"

#include "core/referee.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr float scoreboard_height = 38;
constexpr Tick overtime_warning = 10 * ticks_per_second;

}  // namespace

void draw_threats(Canvas& canvas, Rect meter, const Game& game) {
    Gui& gui = canvas.gui();
    const int height = game.rules().size.height;
    const int layers = game.siege().threatening();
    const int due = game.siege().due(game.ticks());
    canvas.box(meter, colours::pane, gui.px(4));
    if (layers == 0) return;
    const float step = meter.size().y / static_cast<float>(height);
    Rect block = meter;
    for (int layer = 0; layer < std::min(layers, height); ++layer) {
        const float bottom = std::round(meter.high.y - step * static_cast<float>(layer));
        block = {{meter.low.x, std::round(bottom - step) + gui.px(2)}, {meter.high.x, bottom}};
        canvas.box(block, layer < due ? colours::danger : faded(colours::gold, 0.25F), gui.px(3));
        if (layer >= due) canvas.frame(block, colours::gold, gui.px(3), gui.px(2));
    }
    canvas.text({meter.low.x, block.low.y - gui.px(4)}, gui.tr("{} incoming"_t, {std::to_string(layers)}),
                {Font::Bold, due > 0 ? colours::danger : colours::gold, {0, 1}, 0, true});
}

Rect under_scoreboard(const Gui& gui, Rect area) { return {area.low + gui.px(0, scoreboard_height), area.high}; }

std::array<Rect, 2> versus_areas(const Gui& gui, Rect area, bool first_larger) {
    area = under_scoreboard(gui, area);
    const float middle = std::round(area.low.x + area.size().x * (first_larger ? 0.64F : 0.5F));
    return {Rect{area.low, {middle, area.high.y}}, Rect{{middle, area.low.y}, area.high}};
}

void draw_scoreboard(Gui& gui, Rect area, const Scoreboard& board) {
    Canvas canvas = Canvas::hud(gui);
    const vec2 centre(std::round(area.centre().x), area.low.y + gui.px(scoreboard_height / 2 + 4));
    const float half = std::min(gui.px(290), area.size().x / 2 - gui.px(8));
    canvas.box({centre - vec2(half, gui.px(17)), centre + vec2(half, gui.px(17))}, colours::pane, gui.px(17));
    const bool late = board.ticks >= overtime;
    const std::string clock = late ? gui.tr("Overtime"_t) : duration(overtime - board.ticks + ticks_per_second - 1);
    const Rgba colour = late                                         ? colours::danger
                        : board.ticks >= overtime - overtime_warning ? colours::gold
                                                                     : colours::quiet;
    canvas.text(centre, clock, {Font::Bold, colour, anchor::centre, gui.px(104)});
    for (const int side : {0, 1}) {
        const float way = side == 0 ? -1 : 1;
        float reach = gui.px(66);
        for (int round = 0; board.wins[side] && round < board.wins_needed; ++round, reach += gui.px(20)) {
            canvas.disc(centre + vec2(way * reach, 0), gui.px(7),
                        round < board.wins[side] ? colours::good : colours::faint);
        }
        canvas.text(centre + vec2(way * reach, 0), board.names[side],
                    {Font::Bold, colours::text, side == 0 ? anchor::right : anchor::left, half - reach - gui.px(10)});
    }
}

void draw_verdict(Gui& gui, Rect room, const Game& game, const Game& rival) {
    const bool won = game.win() != nullptr;
    draw_verdict(gui, room, won ? "Wins the round"_t : rival.win() != nullptr ? "Out"_t : "Draw"_t, won, game);
}

void draw_verdict(Gui& gui, Rect room, Phrase verdict, bool won, const Game& game) {
    Canvas canvas = Canvas::hud(gui);
    const Rect pill = draw_banner(canvas, {room.centre().x, room.low.y + room.size().y / 5}, gui.tr(verdict),
                                  won ? colours::good : colours::danger);
    if (game.loss() == nullptr) return;
    const std::string cause = gui.tr(cause_of(game.loss()->cause));
    const vec2 line = canvas.measure(cause, Font::Small);
    // Wrapping between words may take a line more than the width alone would.
    const float width = std::max(1.F, std::min(line.x + 1, room.size().x - gui.px(20)));
    const vec2 size(width, line.y * (line.x < width ? 1 : std::ceil(line.x * 1.15F / width)));
    const vec2 corner = glm::round(vec2(pill.centre().x - width / 2, pill.high.y + gui.px(12)));
    canvas.box(Rect{corner, corner + size}.grown(gui.px(7)), faded(colours::dark, 0.85F), gui.px(8));
    canvas.wrapped({corner, corner + size}, cause, Font::Small, colours::text);
}

}  // namespace roomfall::ui
