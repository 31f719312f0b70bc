#pragma once

#include <optional>
#include <span>
#include <string>

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct ShareView {
    std::span<const Phrase> kinds;  // Of what can be shared from here.
    std::string title;
    std::string about;            // What the friend gets.
    std::size_t code_length = 0;  // 0 if it is too long for a code.
    std::string page;             // Where a link leads. Empty if none is known.
    bool has_fumen = false;
    bool has_clip = false;
    bool has_folder = false;  // A file has been saved, and its folder can be shown.
};

enum class ShareChoice : std::uint8_t { Link, Code, Fumen, Clip, File, Folder, Close };

// `kind` is a place among the view's. With `typed_page`, the player is asked for the web page's address.
std::optional<ShareChoice> share_card(Gui& gui, const ShareView& view, int& kind, std::string* typed_page);

}  // namespace roomfall::ui
