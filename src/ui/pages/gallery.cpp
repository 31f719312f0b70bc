#include "ui/pages/gallery.hpp"

#include <fmt/format.h>

#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr float card_height = 168;
constexpr float least_card_width = 330;

bool game_card(Gui& gui, const GalleryItem& item, float width) {
    const Tile face = tile(gui, item.rules.look.title, {width, gui.px(card_height)});
    Canvas canvas = Canvas::card(gui);
    const vec2 corner = face.rect.low + gui.px(6, 6);
    const Rect picture{corner, corner + vec2(gallery_picture_size(gui))};
    if (item.picture) canvas.image(picture, item.picture, Rgba(255), {{0, 0}, {1, 1}}, gui.px(5));

    vec2 at(picture.high.x + gui.px(14), picture.low.y + gui.px(8));
    const float room = face.rect.high.x - gui.px(10) - at.x;
    const RoomSize size = item.rules.rules.size;
    canvas.text(at, title_of(gui, item.rules.look), {.font = Font::Bold, .most_width = room});
    canvas.text(at + gui.px(0, 26),
                size.one_deep() ? fmt::format("{} × {}", size.width, size.height)
                                : fmt::format("{} × {} × {}", size.width, size.depth, size.height),
                {Font::Small, colours::accent});
    canvas.wrapped({at + gui.px(0, 52), {at.x + room, picture.high.y}}, gui.tr({item.rules.look.blurb}), Font::Small,
                   faded(colours::text, 0.8F));
    return face.pressed;
}

}  // namespace

scene::ivec2 gallery_picture_size(const Gui& gui) { return gui.px(card_height - 12, card_height - 12); }

GalleryChoice gallery_page(Gui& gui, const std::vector<GalleryItem>& items, std::string_view current) {
    GalleryChoice choice;
    const Card card(gui, "gallery", {.at = gui.window().centre(), .size = gui.px(1160, 680)});
    heading(gui, gui.tr("Games"_t));
    {
        const Scroller cards("cards", {0, -gui.px(50)});
        const int columns = std::max(1, static_cast<int>(free_width() / gui.px(least_card_width)));
        const float width = shared_width(columns);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Scope scope(static_cast<int>(i));
            if (i % columns != 0) same_line();
            if (game_card(gui, items[i], width)) choice.play = i;
            if (i == 0 || items[i].rules.name == current) focus_at_first();
        }
    }
    const float width = shared_width(2);
    choice.back = button(gui, "Back"_t, {.width = width, .large = true});
    same_line();
    choice.build = button(gui, "Build your own"_t, {.width = width, .large = true});
    return choice;
}

}  // namespace roomfall::ui
