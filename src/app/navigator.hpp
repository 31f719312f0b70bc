#pragma once

#include "app/navigation/screen_stack.hpp"
#include "app/screens/menu_screen.hpp"

namespace roomfall::app {

// Follows routes. It is the only place that builds screens. It starts, continues or leaves their sessions to match.
class Navigator {
public:
    explicit Navigator(Services& services);

    void go(Route route);
    const ScreenStack& screens() const { return screens_; }
    MenuState& menus() { return menus_; }
    bool quitting() const { return quitting_; }

private:
    void follow(route::Back);
    void follow(route::Stay) {}
    void follow(route::Open open);
    void follow(route::Start start);
    void follow(const route::Continue& saved);
    void follow(route::Watch watch);
    void follow(route::Clip clip);
    void follow(const route::ShowDemo& demo);
    void follow(route::Lesson);
    void follow(route::Stage stage);
    void follow(const route::GoOnline& wanted);
    void follow(route::Match);
    void follow(const route::OpenFile& file);
    void follow(const route::Paste& paste);
    void follow(const route::Challenge& challenge);
    void follow(route::Share share);
    void follow(route::EditPuzzle edited);
    void follow(route::EditWorld edited);
    void follow(route::ChooseFile);
    void follow(route::BackUp);
    void follow(route::Restore restore);
    void follow(route::ShowKeys);
    void follow(route::Quit) { quitting_ = true; }

    // Down to the menu that a game leads back to.
    void close_to_a_menu();
    void go_to_opened(std::optional<Route> route);
    void close_to_the_map();
    void show(std::shared_ptr<play::Session> session, bool count_in);
    void cover_with(std::unique_ptr<Dialog> dialog);

    Services& services_;
    MenuState menus_;
    ScreenStack screens_;
    bool quitting_ = false;
};

}  // namespace roomfall::app
