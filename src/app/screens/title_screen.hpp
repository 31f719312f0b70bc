#pragma once

#include "app/navigation/route.hpp"
#include "app/screens/menu_screen.hpp"

namespace roomfall::app {

// The main menu. It is always at the bottom of the stack.
class TitleScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool running() const override;
    void tick() override;
    ui::Phrase name() const override;
    void resume() override;

private:
    enum class Choice : std::uint8_t {
        Continue,
        Saved,
        Play,
        Room,
        Journey,
        Games,
        Things,
        Modes,
        Online,
        Scores,
        Settings,
        Quit
    };

    void draw_card() override;
    void go_back() override {}
    void act() override;

    std::optional<Choice> choice_;
};

}  // namespace roomfall::app
