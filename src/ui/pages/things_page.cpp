#include "ui/pages/things_page.hpp"

#include <array>

#include "ui/kit/canvas.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr float thing_row_height = 76;
constexpr float thing_button_width = 72;

struct KindWords {
    Phrase tab;
    Phrase none;
    Phrase make;
};

// In the order of play::ThingKind.
constexpr std::array<KindWords, 4> kind_words{{
    {"Rooms"_t, "Rules that you save or paste are kept here."_t, "New room"_t},
    {"Puzzles"_t, "Puzzles that you build in Practice or paste are kept here."_t, "New puzzle"_t},
    {"Worlds"_t, "A world is a sky, a floor, cubes and music. Those that you make or paste are kept here."_t,
     "New world"_t},
    {"Received"_t, "Paste or open a friend's game and press Keep, and it is kept here."_t, {}},
}};

void draw_thing(Gui& gui, Rect box, const ThingItem& item) {
    Canvas canvas = Canvas::card(gui);
    const Rect picture = canvas.thumbnail(box, thing_picture_size(gui), item.picture);
    const vec2 at(picture.high.x + gui.px(12), box.low.y + gui.px(12));
    const float room = std::max(1.F, box.high.x - gui.px(8) - at.x);
    canvas.text(at, title_of(gui, item.thing), {.font = Font::Bold, .most_width = room});
    canvas.text(at + gui.px(0, 30), item.detail.value_or(""),
                {.font = Font::Small, .colour = colours::quiet, .most_width = room});
}

bool thing_button(Gui& gui, Phrase words, const std::string& place) {
    same_line();
    const Tile face = tile(gui, std::string(words.english) + ' ' + place, gui.px(thing_button_width, thing_row_height));
    Canvas::card(gui).text(face.rect.centre(), gui.tr(words),
                           {Font::Small, colours::text, anchor::centre, face.rect.size().x});
    return face.pressed;
}

void thing_rows(Gui& gui, std::span<const ThingItem> items, ThingsChoice& choice) {
    const float spacing = free_width() - 2 * shared_width(2);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string place = std::to_string(i + 1);
        const Tile face = tile(gui, "Open " + place,
                               {free_width() - 2 * (gui.px(thing_button_width) + spacing), gui.px(thing_row_height)});
        if (face.pressed) choice.open = i;
        if (thing_button(gui, "Share"_t, place)) choice.share = i;
        if (thing_button(gui, "More"_t, place)) choice.more = i;
        if (!in_sight(face.rect)) continue;
        draw_thing(gui, face.rect, items[i]);
        if (!items[i].detail && !choice.undescribed) choice.undescribed = i;
    }
}

}  // namespace

scene::ivec2 thing_picture_size(const Gui& gui) { return gui.px(thing_row_height - 10, thing_row_height - 10); }

std::string title_of(const Gui& gui, const play::OwnThing& thing) {
    return thing.title.empty() ? gui.tr("No name"_t) : thing.title;
}

ThingsChoice things_page(Gui& gui, play::ThingKind& kind, std::span<const ThingItem> items, const std::string& folder) {
    ThingsChoice choice;
    const KindWords& words = kind_words[static_cast<std::size_t>(kind)];
    const FingerSized rows(gui);
    const Card card(gui, "things", {.at = gui.window().centre(), .size = gui.px(720, 660)});
    heading(gui, gui.tr("Your things"_t));
    std::array<Phrase, kind_words.size()> names;
    std::transform(kind_words.begin(), kind_words.end(), names.begin(), [](const KindWords& each) { return each.tab; });
    if (int chosen = static_cast<int>(kind); tabs(gui, names, chosen)) kind = static_cast<play::ThingKind>(chosen);
    {
        const float footer = gui.px(folder.empty() ? 52 : 88) + (folder.empty() ? 0 : FingerSized::extra_height(gui));
        const Scroller list("things", {0, -footer});
        if (items.empty()) {
            gap(gui, 8);
            paragraph(gui, gui.tr(words.none), colours::quiet);
            gap(gui, 4);
        }
        thing_rows(gui, items, choice);
        if (!words.make.empty()) choice.make = menu_button(gui, words.make);
    }
    if (!folder.empty()) {
        const Rect line = reserve({free_width() - gui.px(160), gui.px(29)});
        Canvas::card(gui).text({line.low.x, line.centre().y}, folder,
                               {Font::Small, colours::quiet, anchor::left, line.size().x});
        same_line();
        choice.show_folder = button(gui, "Show the folder"_t);
    }
    const float third = shared_width(3);
    choice.back = button(gui, "Back"_t, {.width = third, .large = true});
    same_line();
    choice.open_file = button(gui, "Open a file"_t, {.width = third, .large = true});
    same_line();
    choice.paste = button(gui, "Paste"_t, {third, Emphasis::Chosen, true});
    return choice;
}

}  // namespace roomfall::ui
