#include "ui/cards/name_prompt.hpp"

#include "formats/limits.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {

// For a gamepad. Returns whether the name is done.
bool NamePrompt::letter_grid(Gui& gui) {
    const Rect box = reserve({free_width(), gui.px(30)});
    Canvas::card(gui).box(box, colours::dark, gui.px(6));
    Canvas::card(gui).text({box.low.x + gui.px(10), box.centre().y}, name_ + "_",
                           {Font::Bold, colours::text, anchor::left, box.size().x - gui.px(20)});
    const float half = shared_width(2);
    const bool done = button(gui, "Done"_t, {half, Emphasis::Chosen});
    if (std::exchange(take_keys_, false)) focus_now();
    same_line();
    const std::size_t length = formats::count_characters(name_);
    if (button(gui, "Erase a letter"_t, {half}) && length > 0) name_ = formats::first_characters(name_, length - 1);

    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.' ";
    constexpr int columns = 10;
    const float key_width = shared_width(columns);
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (i % columns != 0) same_line();
        const Tile key = tile(gui, letters.substr(i, 1), {key_width, gui.px(30)});
        Canvas::card(gui).text(key.rect.centre(), letters.substr(i, 1), {.anchor = anchor::centre});
        if (key.pressed && length < formats::max_player_name) name_ += letters[i];
    }
    return done;
}

bool NamePrompt::draw(Gui& gui) {
    if (gui.using_pad()) return letter_grid(gui);
    take_keys_ = true;
    // There is nothing else to steer here, so the field keeps the keyboard.
    const bool entered = text_field(gui, "Name", name_, formats::max_player_name, !anything_active()).entered;
    return button(gui, "Done"_t, {.emphasis = Emphasis::Chosen}) || entered;
}

}  // namespace roomfall::ui
