#include "ui/panel/backup_cards.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {

void warn_of_erasure(Gui& gui) {
    if (gui.desktop().may_erase_data()) note(gui, erasure_warning(), colours::gold);
}

Phrase erasure_warning() {
    return "This browser may erase your scores, as some do after a week away. Back them up, or install the game."_t;
}

std::string describe(const Gui& gui, const play::BackupContents& contents) {
    std::string words = gui.tr("Finished games: {}"_t, {number(gui, contents.games)});
    if (contents.saved_games > 0) words += '\n' + gui.tr("Saved games: {}"_t, {number(gui, contents.saved_games)});
    if (contents.own_files > 0)
        words += '\n' + gui.tr("Rules, puzzles and other files: {}"_t, {number(gui, contents.own_files)});
    return words;
}

bool progress_card(Gui& gui, Phrase title, float share) {
    const Card card(gui, "progress", {.at = gui.window().centre(), .size = gui.px(430, 0)});
    heading(gui, gui.tr(title));
    progress_bar(gui, share);
    gap(gui, 2);
    return menu_button(gui, "Stop"_t);
}

}  // namespace roomfall::ui
