#include "ui/pages/plot.hpp"

#include <algorithm>

#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr int most_bands = 5;
// More would only overlap, and Dear ImGui numbers a card's vertices with 16 bits.
constexpr std::size_t most_dots = 500;

}  // namespace

std::int64_t axis_step(std::int64_t most, bool by_time) {
    const std::int64_t least = most / most_bands + 1;
    for (const int seconds : {1, 2, 5, 10, 15, 30}) {
        if (by_time && seconds * ticks_per_second >= least) return std::int64_t{seconds} * ticks_per_second;
    }
    for (std::int64_t unit = by_time ? 60 * ticks_per_second : 1;; unit *= 10) {
        for (const int times : {1, 2, 5}) {
            if (unit * times >= least) return unit * times;
        }
    }
}

void draw_plot(Canvas& canvas, Rect area, std::span<const play::Try> tries, bool by_time) {
    Gui& gui = canvas.gui();
    gui.name("Plot", area);
    canvas.box(area, colours::dark, gui.px(8));
    const Rect plot{area.low + gui.px(70, 40), area.high - gui.px(24, 34)};
    canvas.text(area.low + gui.px(14, 8),
                gui.tr(by_time ? "Games: {}. Lower is faster; the line is your best so far."_t
                               : "Games: {}. The line is your best so far."_t,
                       {number(gui, std::ssize(tries))}),
                {.font = Font::Small, .colour = colours::quiet, .most_width = area.size().x - gui.px(28)});

    const auto by_result = [](play::Try a, play::Try b) { return a.result < b.result; };
    const std::int64_t most = std::max_element(tries.begin(), tries.end(), by_result)->result;
    const std::int64_t step = axis_step(most, by_time);
    const std::int64_t bands = most / step + 1;
    const auto y_of = [&](std::int64_t result) {
        return std::round(plot.high.y - plot.size().y * static_cast<float>(result) / static_cast<float>(step) /
                                            static_cast<float>(bands));
    };
    for (std::int64_t band = 0; band <= std::min(bands, INT64_MAX / step); ++band) {
        const float y = y_of(band * step);
        canvas.box({{plot.low.x, y}, {plot.high.x, y + 1}}, colours::faint);
        canvas.text({plot.low.x - gui.px(8), y}, by_time ? duration(band * step) : number(gui, band * step),
                    {Font::Small, colours::quiet, anchor::right, gui.px(60)});
    }
    canvas.text({plot.low.x, plot.high.y + gui.px(8)}, day_of(tries.front().date), {Font::Small, colours::quiet});
    canvas.text({plot.high.x, plot.high.y + gui.px(8)}, day_of(tries.back().date),
                {Font::Small, colours::quiet, anchor::top_right});

    const std::size_t stride = (tries.size() - 1) / most_dots + 1;
    std::vector<vec2> line;
    std::int64_t best = tries.front().result;
    for (std::size_t i = 0; i < tries.size(); ++i) {
        const bool new_best = i == 0 || (by_time ? tries[i].result < best : tries[i].result > best);
        if (new_best) best = tries[i].result;
        if (i % stride != 0 && i + 1 < tries.size()) continue;
        const float x =
            std::round(plot.low.x + plot.size().x * (static_cast<float>(i) + 0.5F) / static_cast<float>(tries.size()));
        if (!line.empty() && line.back().y != y_of(best)) line.emplace_back(x, line.back().y);
        if (line.empty() || line.back().y != y_of(best)) line.emplace_back(x, y_of(best));
        canvas.disc({x, y_of(tries[i].result)},
                    gui.px(new_best             ? 5
                           : tries.size() > 100 ? 2
                                                : 4),
                    new_best ? colours::gold : colours::accent);
    }
    line.emplace_back(plot.high.x, line.back().y);
    canvas.path(line, colours::gold, gui.px(2));
}

}  // namespace roomfall::ui
