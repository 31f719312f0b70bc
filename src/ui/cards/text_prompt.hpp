#pragma once

#include "formats/limits.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// What is asked for; as it stands, a player's name.
struct TextKind {
    std::string_view field = "Name";
    std::size_t most_characters = formats::max_player_name;
    std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.' ";  // That a gamepad is offered.
    Phrase done = "Done"_t;
};

// Asks for a line of text: in a field, or with a gamepad on a grid of letters.
class TextPrompt {
public:
    explicit TextPrompt(std::string text, TextKind kind = {}) : text_(std::move(text)), kind_(kind) {}

    // In the open card. Returns whether the text is done.
    bool draw(Gui& gui);
    const std::string& text() const { return text_; }
    const TextKind& kind() const { return kind_; }

private:
    bool letter_grid(Gui& gui);

    std::string text_;
    TextKind kind_;
    bool take_keys_ = true;
};

// The prompt on a card of its own. Returns whether the text is done.
bool rename_card(Gui& gui, TextPrompt& prompt);

}  // namespace roomfall::ui
