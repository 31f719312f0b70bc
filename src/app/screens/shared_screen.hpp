#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/pages/shared_page.hpp"

namespace roomfall::app {

// The chosen server's tables, where a row can be watched or raced, and a table played for.
class SharedScreen final : public MenuScreen {
public:
    SharedScreen(Services& services, MenuState& menus);

    ui::Phrase name() const override;
    void resume() override { ask(); }

private:
    // A record that is on its way.
    struct Wanted {
        std::string id;
        bool race = false;
    };

    void draw_card() override;
    void act() override;
    void hear(const online::Reply& reply);
    void list(const std::vector<std::string>& names);
    void ask();
    void open(const online::reply::RecordText& served, bool race);
    const online::SharedTable& shown() const;

    std::vector<online::SharedTable> tables_;
    std::string table_;
    int page_number_ = 1;
    std::optional<online::reply::Table> page_;  // It stays until the next of its table has come.
    std::optional<Wanted> wanted_;
    ui::SharedChoice choice_;
    Online::Subscription subscription_;
};

}  // namespace roomfall::app
