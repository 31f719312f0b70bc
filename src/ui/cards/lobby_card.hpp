#pragma once

#include <functional>

#include "online/messages.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct LobbyView {
    const online::reply::Lobby& lobby;
    const formats::RulesFile& rules;
    scene::ImagePtr picture;
    std::string link;
    std::function<Phrase(online::MemberId)> greeting_of;  // Empty unless they have just greeted.
    bool cut_off = false;
    bool has_replay = false;
};

struct LobbyChoice {
    std::optional<online::Request> request;
    bool copy_link = false;
    bool change_rules = false;
    bool replay = false;
    bool leave = false;
};

scene::ivec2 lobby_picture_size(const Gui& gui);
LobbyChoice lobby_card(Gui& gui, const LobbyView& view);

}  // namespace roomfall::ui
