#include "ui/cards/text_prompt.hpp"

#include "formats/text.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {

// For a gamepad. Returns whether the text is done.
bool TextPrompt::letter_grid(Gui& gui) {
    const Rect box = reserve({free_width(), gui.px(30)});
    Canvas::card(gui).box(box, colours::dark, gui.px(6));
    Canvas::card(gui).text({box.low.x + gui.px(10), box.centre().y}, text_ + "_",
                           {Font::Bold, colours::text, anchor::left, box.size().x - gui.px(20)});
    const float half = shared_width(2);
    const bool done = button(gui, kind_.done, {half, Emphasis::Chosen});
    if (std::exchange(take_keys_, false)) focus_now();
    same_line();
    const std::size_t length = formats::count_characters(text_);
    if (button(gui, "Erase a letter"_t, {half}) && length > 0) text_ = formats::first_characters(text_, length - 1);

    const std::string_view letters = kind_.letters;
    constexpr int columns = 10;
    const float key_width = shared_width(columns);
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (i % columns != 0) same_line();
        const Tile key = tile(gui, letters.substr(i, 1), {key_width, gui.px(30)});
        Canvas::card(gui).text(key.rect.centre(), letters.substr(i, 1), {.anchor = anchor::centre});
        if (key.pressed && length < kind_.most_characters) text_ += letters[i];
    }
    return done;
}

bool TextPrompt::draw(Gui& gui) {
    if (gui.using_pad()) return letter_grid(gui);
    take_keys_ = true;
    // There is nothing else to steer here, so the field keeps the keyboard.
    const bool entered = text_field(gui, kind_.field, text_, kind_.most_characters, !anything_active()).entered;
    return button(gui, kind_.done, {.emphasis = Emphasis::Chosen}) || entered;
}

bool rename_card(Gui& gui, TextPrompt& prompt) {
    const FingerSized rows(gui);
    const Card card(gui, "rename", {.at = gui.window().centre(), .size = gui.px(430, 0)});
    heading(gui, gui.tr("Rename"_t));
    return prompt.draw(gui);
}

}  // namespace roomfall::ui
