#include "ui/hud/run_display.hpp"

namespace roomfall::ui {

// They differ in height or in filling too, for those who cannot tell the colours apart.
void draw_legs(Canvas& canvas, Rect line, const play::Run& run, const Game& in_hand, bool over) {
    const Gui& gui = canvas.gui();
    const std::vector<Score> points = run.points(in_hand);
    const float between_grades = gui.px(6);
    const float step = (line.size().x + gui.px(3) - 2 * between_grades) / play::run_puzzles;
    for (int place = 0; place < play::run_puzzles; ++place) {
        const float left = line.low.x + step * static_cast<float>(place) +
                           between_grades * static_cast<float>(play::grade_in_a_run(place));
        const Rect mark{{std::round(left), line.low.y}, {std::round(left + step - gui.px(3)), line.high.y}};
        if (place > run.place()) {
            canvas.box(mark, colours::field, gui.px(2));
        } else if (points[place] > 0) {
            canvas.box(mark, colours::good, gui.px(2));
        } else if (place == run.place() && !over) {
            canvas.frame(mark, colours::text, gui.px(2), gui.px(1.5F));
        } else {
            canvas.path(std::array{vec2(mark.low.x, mark.centre().y), vec2(mark.high.x, mark.centre().y)},
                        colours::danger, gui.px(2));
        }
    }
}

}  // namespace roomfall::ui
