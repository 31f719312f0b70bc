#include "app/screens/games_screen.hpp"

#include "app/room/preview.hpp"
#include "play/library/rules_library.hpp"

namespace roomfall::app {

GamesScreen::GamesScreen(Services& services, MenuState& menus) : MenuScreen(services, menus) {
    play::RulesLibrary library = play::list_rules(services.profile.storage);
    services.notifier.report_errors(library.broken);
    services.notifier.report_errors(library.remarks);
    for (play::LibraryEntry& entry : library.entries) games_.push_back({std::move(entry.rules)});
}

void GamesScreen::work() {
    const scene::ivec2 size = ui::gallery_picture_size(gui());
    if (std::exchange(picture_size_, size) != size) pictured_ = 0;
    ui::GalleryItem& game = games_[pictured_++];
    if (services_.presentation.renderer != nullptr)
        game.picture = picture_of(services_.presentation, preview_game(game.rules.rules), game.rules.look, size);
}

// It is also where the maker of a lobby picks its rules.
void GamesScreen::start(const formats::RulesFile& rules) {
    if (services_.online.lobby() == nullptr) return MenuScreen::start(rules);
    if (services_.online.set_rules(rules)) go(route::Back{});
}

void GamesScreen::act() {
    const ui::GalleryChoice choice = std::exchange(choice_, {});
    if (choice.play) start(games_[*choice.play].rules);
    if (choice.back || choice.build) go(route::Back{});
    if (choice.build) services_.panel.open_rules();
}

}  // namespace roomfall::app
