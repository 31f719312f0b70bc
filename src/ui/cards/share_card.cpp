#include "ui/cards/share_card.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/panel/option_tabs.hpp"

namespace roomfall::ui {

std::optional<ShareChoice> share_card(Gui& gui, const ShareView& view, int& kind, std::string* typed_page) {
    std::vector<Option<ShareChoice>> options;
    if (view.code_length > 0) {
        if (!view.page.empty()) options.push_back({ShareChoice::Link, "Copy a link"_t, gui.tr("opens in a browser"_t)});
        options.push_back({ShareChoice::Code, "Copy the code"_t,
                           gui.tr("{} characters"_t, {number(gui, static_cast<std::int64_t>(view.code_length))})});
        if (view.has_fumen) options.push_back({ShareChoice::Fumen, "Fumen"_t, "", true});
    }
    if (view.has_clip) options.push_back({ShareChoice::Clip, "Save a clip"_t, "GIF"});
    options.push_back({ShareChoice::File, "Save the file"_t});
    if (view.has_folder) options.push_back({ShareChoice::Folder, "Folder"_t, "", true});
    options.push_back({ShareChoice::Close, "Close"_t});

    // It hangs from its top, so that the tabs stay under the pointer as its height changes.
    const FingerSized rows(gui);
    const vec2 top(gui.window().centre().x, std::max(gui.px(8), gui.window().centre().y - gui.px(250)));
    const Card card(gui, "share", {.at = top, .anchor = anchor::top, .size = gui.px(460, 0)});
    heading(gui, gui.tr("Share"_t));
    if (view.kinds.size() > 1) tabs(gui, view.kinds, kind, false);
    paragraph(gui, view.title, colours::gold, Font::Bold);
    paragraph(gui, view.about, colours::quiet, Font::Small);
    if (view.code_length == 0) note(gui, "It is too long for a code. Send it as a file."_t, colours::gold);
    gap(gui, 2);
    const std::optional<ShareChoice> choice =
        choose(options, [&](const auto& plain) { return option_buttons(gui, plain); });
    if (typed_page != nullptr) {
        note(gui, "A friend pastes the code anywhere in the game. For a link, say where the game's web page is."_t);
        web_page_row(gui, *typed_page);
    }
    return choice;
}

}  // namespace roomfall::ui
