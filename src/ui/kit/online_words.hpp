#pragma once

#include "online/messages.hpp"
#include "ui/kit/gui.hpp"

// How what a server says is put to the player.
namespace roomfall::ui {

// The server's own `particulars` are in English, and are added only where they say more.
std::string refusal_words(const Gui& gui, online::Refusal why, std::string_view particulars = "");

}  // namespace roomfall::ui
