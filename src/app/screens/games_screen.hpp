#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/pages/gallery.hpp"

namespace roomfall::app {

// The presets and the player's own rules, each with its picture.
class GamesScreen final : public MenuScreen {
public:
    GamesScreen(Services& services, MenuState& menus);

    bool working() const override {
        return pictured_ < games_.size() || picture_size_ != ui::gallery_picture_size(gui());
    }
    void work() override;
    void start(const formats::RulesFile& rules) override;

private:
    void draw_card() override { choice_ = ui::gallery_page(gui(), games_, services_.profile.chosen_rules().name); }
    void act() override;

    std::vector<ui::GalleryItem> games_;
    std::size_t pictured_ = 0;
    scene::ivec2 picture_size_{0};
    ui::GalleryChoice choice_;
};

}  // namespace roomfall::app
