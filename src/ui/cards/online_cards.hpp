#pragma once

#include "online/messages.hpp"
#include "ui/cards/text_prompt.hpp"
#include "ui/kit/menus.hpp"

// The small cards of online play. Those of the online page stand where the title's menu does.
namespace roomfall::ui {

std::optional<std::size_t> online_card_place(Gui& gui, const Question& question,
                                             const std::vector<Option<int>>& options);

template <typename Choice>
std::optional<Choice> online_card(Gui& gui, const Question& question, const std::vector<Option<Choice>>& options) {
    return choose(options, [&](const auto& plain) { return online_card_place(gui, question, plain); });
}

enum class PromptChoice : std::uint8_t { Done, Paste, Back };
// `fault` is what was wrong with the last answer.
std::optional<PromptChoice> prompt_card(Gui& gui, const Question& question, TextPrompt& prompt, std::string_view fault);

// In the open card, on one line or two.
std::optional<online::Greeting> greeting_buttons(Gui& gui);

struct PlaceRow {
    int place = 0;
    std::string name;
    Phrase fate;
    int wins = 0;
    bool own = false;
};
// In the open card.
void place_rows(Gui& gui, std::span<const PlaceRow> rows);
// Between the rounds of a match. It takes no input.
void standings_card(Gui& gui, vec2 centre, const std::string& title, std::span<const PlaceRow> rows);

struct WatchBarChoice {
    std::optional<online::Greeting> greeting;
    bool next_room = false;
    bool menu = false;
};
// For one who has no piece to steer, along the bottom of `area`.
WatchBarChoice watch_bar(Gui& gui, Rect area);
Rect above_watch_bar(Gui& gui, Rect area);

}  // namespace roomfall::ui
