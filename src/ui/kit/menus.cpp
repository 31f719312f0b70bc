#include "ui/kit/menus.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr float title_width = 420;

bool narrow(const Gui& gui) { return gui.window().size().x < gui.px(title_width + 380); }

float title_left(const Gui& gui) { return std::max(gui.px(36), gui.window().centre().x - gui.px(550)); }

void draw_masthead(Gui& gui) {
    const Rect box = reserve({free_width(), gui.px(128)});
    Canvas canvas = Canvas::card(gui);
    draw_logo(canvas, box.low - gui.px(3, 16), Font::Title);
    canvas.text({box.low.x, box.low.y + gui.px(92)}, gui.tr("Stack it up, in three dimensions."_t),
                {Font::Body, colours::quiet});
}

}  // namespace

void draw_logo(Canvas& canvas, vec2 at, Font font) {
    Gui& gui = canvas.gui();
    constexpr std::string_view name = "ROOMFALL";
    const float drop = std::round(gui.fonts().size(font) / 26);
    for (std::size_t i = 0; i < name.size(); ++i) {
        // The last four letters come down a step each, in the colours of the layers.
        const int step = std::max(0, static_cast<int>(i) - 3);
        const Rgba colour =
            step == 0 ? colours::text : scene::rgba(scene::layer_colour(gui.settings().comfort.palette, 5 - step));
        const Type type{.font = font, .colour = colour, .outlined = font != Font::Title};
        at.x = canvas.text(at + vec2(0, drop * static_cast<float>(step)), name.substr(i, 1), type).high.x;
    }
}

std::optional<std::size_t> option_buttons(Gui& gui, const std::vector<Option<int>>& options) {
    // On a phone that lies on its side, a long menu has lower buttons.
    const float height = gui.px(gui.window().size().y < gui.px(600) && options.size() > 6 ? 36 : 44);
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Option<int>& option = options[i];
        const bool shares_line = i + 1 < options.size() && options[i + 1].beside;
        if (option.beside) same_line();
        const Tile face = tile(gui, option.words.english, {free_width() - gui.px(shares_line ? 92 : 0), height},
                               i == 0 ? Emphasis::Chosen : Emphasis::Plain);
        if (i == 0) focus_at_first();
        if (face.pressed) chosen = i;
        Canvas canvas = Canvas::card(gui);
        if (option.beside) {
            const std::string words = gui.tr(option.words) + (option.detail.empty() ? "" : " " + option.detail);
            canvas.text(face.rect.centre(), words, {Font::Small, colours::text, anchor::centre, face.rect.size().x});
            continue;
        }
        const float middle = face.rect.centre().y;
        const Rect words = canvas.text({face.rect.low.x + gui.px(18), middle}, gui.tr(option.words),
                                       {Font::Bold, colours::text, anchor::left});
        const float right = face.rect.high.x - gui.px(16);
        canvas.text({right, middle}, option.detail,
                    {Font::Small, faded(colours::text, 0.75F), anchor::right,
                     std::max(1.F, right - words.high.x - gui.px(14))});
    }
    return chosen;
}

std::optional<std::size_t> ask_place(Gui& gui, vec2 centre, const Question& question,
                                     const std::vector<Option<int>>& options) {
    const Card card(gui, question.id, {.at = centre, .size = gui.px(question.text.empty() ? 300 : 430, 0)});
    heading(gui, question.title);
    paragraph(gui, question.text, colours::quiet);
    if (question.rows) question.rows();
    gap(gui, 2);
    return option_buttons(gui, options);
}

CardPlace title_menu_spot(const Gui& gui) {
    const vec2 at = narrow(gui) ? vec2(gui.window().centre().x, gui.window().high.y - gui.px(8))
                                : vec2(title_left(gui), gui.window().centre().y);
    return {.at = at, .anchor = narrow(gui) ? anchor::bottom : anchor::left, .size = gui.px(title_width, 0)};
}

std::optional<std::size_t> title_menu_place(Gui& gui, const std::vector<Option<int>>& options) {
    CardPlace place = title_menu_spot(gui);
    place.bare = true;
    place.margin = 6;
    const Card card(gui, "title", place);
    draw_masthead(gui);
    return option_buttons(gui, options);
}

Rect beside_title_menu(const Gui& gui) {
    Rect area = gui.window().grown(-gui.px(24));
    if (narrow(gui)) return {area.low, {area.high.x, std::max(area.low.y + 1, area.high.y - gui.px(550))}};
    return {{title_left(gui) + gui.px(title_width + 30), area.low.y},
            {gui.window().high.x - title_left(gui), area.high.y}};
}

std::optional<Corner> corner_buttons(Gui& gui, Rect area) {
    const Card card(gui, "corner",
                    {.at = {area.high.x - gui.px(6), area.low.y + gui.px(6)},
                     .anchor = anchor::top_right,
                     .size = gui.px(84, 0),
                     .bare = true,
                     .takes_keys = false,
                     .margin = 2});
    Canvas canvas = Canvas::card(gui);
    const Tile pause = tile(gui, "Pause button", gui.px(36, 32));
    for (const float x : {-6.F, 2.F})
        canvas.box({pause.rect.centre() + gui.px(x, -7), pause.rect.centre() + gui.px(x + 4, 7)}, colours::quiet);
    same_line();
    const Tile panel = tile(gui, "Panel button", gui.px(36, 32));
    for (const vec2 knob : {vec2(3, -6), vec2(-4, 0), vec2(2, 6)}) {
        const vec2 middle = panel.rect.centre() + gui.px(0, knob.y);
        canvas.box({middle - gui.px(9, 1), middle + gui.px(9, 1)}, colours::quiet);
        canvas.disc(middle + gui.px(knob.x, 0), gui.px(3), colours::quiet);
    }
    if (pause.pressed) return Corner::Pause;
    return panel.pressed ? std::optional(Corner::Panel) : std::nullopt;
}

void draw_count(Gui& gui, Rect area, int count) {
    Canvas canvas = Canvas::hud(gui);
    canvas.disc(area.centre(), gui.px(56), faded(colours::dark, 0.8F));
    canvas.text(area.centre(), std::to_string(count), {Font::Title, colours::gold, anchor::centre});
}

}  // namespace roomfall::ui
