#include "ui/pages/saved_page.hpp"

#include "ui/kit/canvas.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr float saved_row_height = 104;

void draw_saved(Gui& gui, Rect box, const SavedItem& item) {
    Canvas canvas = Canvas::card(gui);
    const Rect picture = canvas.thumbnail(box, saved_picture_size(gui), item.picture);
    const vec2 at(picture.high.x + gui.px(14), box.low.y + gui.px(12));
    const float room = std::max(1.F, box.high.x - gui.px(8) - at.x);
    canvas.text(at, item.title, {.font = Font::Bold, .most_width = room});
    canvas.text(at + gui.px(0, 30), item.standing, {.colour = colours::gold, .most_width = room});
    canvas.text(at + gui.px(0, 58), day_and_time_of(item.date),
                {.font = Font::Small, .colour = colours::quiet, .most_width = room});
}

}  // namespace

scene::ivec2 saved_picture_size(const Gui& gui) { return gui.px(saved_row_height - 10, saved_row_height - 10); }

SavedChoice saved_page(Gui& gui, std::span<const SavedItem> items) {
    SavedChoice choice;
    const float height = std::min(690.F, 158 + (saved_row_height + 6) * static_cast<float>(items.size()));
    const Card card(gui, "saved", {.at = gui.window().centre(), .size = gui.px(640, height)});
    heading(gui, gui.tr("Saved games"_t));
    {
        const Scroller list("games", {0, -gui.px(50)});
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Scope scope(static_cast<int>(i));
            const std::string place = std::to_string(i + 1);
            const Tile game = tile(gui, "Continue " + place, {free_width() - gui.px(96), gui.px(saved_row_height)});
            if (i == 0) focus_at_first();
            same_line();
            const Tile discard =
                tile(gui, "Discard " + place, {free_width(), gui.px(saved_row_height)}, Emphasis::Quiet);
            if (game.pressed) choice.resume = i;
            if (discard.pressed) choice.discard = i;
            if (!in_sight(game.rect)) continue;
            draw_saved(gui, game.rect, items[i]);
            Canvas::card(gui).text(discard.rect.centre(), gui.tr("Discard"_t),
                                   {Font::Body, colours::quiet, anchor::centre, discard.rect.size().x});
        }
    }
    choice.back = menu_button(gui, "Back"_t);
    return choice;
}

}  // namespace roomfall::ui
