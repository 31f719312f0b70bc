#pragma once

#include "app/demo_screen.hpp"
#include "app/modes_menu.hpp"
#include "ui/gallery.hpp"

namespace roomfall::app {

// The main menu and its pages, in front of a demo.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell, const Landing& landing = {});

    bool running() const override;
    bool working() const override;
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { stage().release(button); }
    void gesture(const Gesture& gesture) override { stage().gesture(gesture); }
    std::vector<scene::DrawList> show(const Moment& moment) override;
    Stage& stage() override { return demo_.stage(); }

private:
    enum class Page : std::uint8_t { Menu, Games, Modes, Scores, Replace };

    void open(Page page);
    void play(const formats::RulesFile& rules);
    void resume();
    void show_menu();
    void show_games();
    void show_scores();
    void show_replace();

    Demo demo_;
    int demo_ticks_ = 0;
    Page page_ = Page::Menu;
    std::vector<ui::GalleryItem> games_;
    std::size_t games_pictured_ = 0;
    scene::ivec2 picture_size_{0};
    std::string table_;
    std::optional<ModesMenu> modes_;
};

}  // namespace roomfall::app
