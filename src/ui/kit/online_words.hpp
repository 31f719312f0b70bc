#pragma once

#include <array>

#include "online/messages.hpp"
#include "ui/kit/gui.hpp"

// How what a server says is put to the player.
namespace roomfall::ui {

// The server's own `particulars` are in English, and are added only where they say more.
std::string refusal_words(const Gui& gui, online::Refusal why, std::string_view particulars = "");

inline constexpr std::array greetings{online::Greeting::Hello, online::Greeting::GoodLuck, online::Greeting::WellPlayed,
                                      online::Greeting::Wow,   online::Greeting::Again,    online::Greeting::Bye};
Phrase phrase_for(online::Greeting greeting);
// Short enough to stand in a small room.
Phrase phrase_for(online::Exit exit);
// A bot's says that it is one.
std::string player_name(const Gui& gui, const std::string& name, int bot);

}  // namespace roomfall::ui
