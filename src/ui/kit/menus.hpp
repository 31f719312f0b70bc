#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/card.hpp"

// Plain lists of choices.
namespace roomfall::ui {

// The game's name, with its top left corner at `at`.
void draw_logo(Canvas& canvas, vec2 at, Font font);

template <typename Choice>
struct Option {
    Choice choice;
    Phrase words;
    std::string detail;   // Small, beside the words.
    bool beside = false;  // A small button at the end of the line before.
};

struct Question {
    const char* id;
    std::string title;
    std::string text;
    std::function<void()> rows;  // Draws whatever else comes before the buttons.
};

// In the open card.
std::optional<std::size_t> option_buttons(Gui& gui, const std::vector<Option<int>>& options);
// The first has the keyboard at the start. Each returns the place of the one that was chosen.
std::optional<std::size_t> ask_place(Gui& gui, vec2 centre, const Question& question,
                                     const std::vector<Option<int>>& options);
std::optional<std::size_t> title_menu_place(Gui& gui, const std::vector<Option<int>>& options);

template <typename Choice, typename Show>
std::optional<Choice> choose(const std::vector<Option<Choice>>& options, const Show& show) {
    std::vector<Option<int>> plain;
    plain.reserve(options.size());
    for (const Option<Choice>& option : options) plain.push_back({0, option.words, option.detail, option.beside});
    const std::optional<std::size_t> place = show(plain);
    return place ? std::optional(options[*place].choice) : std::nullopt;
}

// A card with a title, some text and a button for each option.
template <typename Choice>
std::optional<Choice> ask(Gui& gui, vec2 centre, const Question& question, const std::vector<Option<Choice>>& options) {
    return choose(options, [&](const auto& plain) { return ask_place(gui, centre, question, plain); });
}

// The game's name over its menu, at the left of the window.
template <typename Choice>
std::optional<Choice> title_menu(Gui& gui, const std::vector<Option<Choice>>& options) {
    return choose(options, [&](const auto& plain) { return title_menu_place(gui, plain); });
}
// For a card that stands where the title menu does.
CardPlace title_menu_spot(const Gui& gui);
// What the title menu leaves free.
Rect beside_title_menu(const Gui& gui);

// For the mouse: two small buttons in the top right of `area`.
enum class Corner : std::uint8_t { Pause, Panel };
std::optional<Corner> corner_buttons(Gui& gui, Rect area);

// Large, in the middle of `area`.
void draw_count(Gui& gui, Rect area, int count);

}  // namespace roomfall::ui
