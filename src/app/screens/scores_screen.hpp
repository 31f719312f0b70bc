#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/cards/text_prompt.hpp"
#include "ui/kit/menus.hpp"

namespace roomfall::app {

// The score tables and the list of all games, where a row can be watched, renamed and deleted.
class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(Services& services, MenuState& menus);

    int phase() const override { return static_cast<int>(step_); }
    ui::Phrase name() const override;

private:
    enum class Step : std::uint8_t { Tables, RowMenu, Naming, Deleting };
    enum class RowChoice : std::uint8_t { Rename, Named, Owner, Delete, Confirm, Back };

    void draw_card() override;
    void go_back() override;
    void act() override;
    void act_on(RowChoice choice);
    ui::Question question(const char* id, ui::Phrase title) const;

    Step step_ = Step::Tables;
    play::ScoreRow row_;  // The one that is being edited.
    ui::TextPrompt prompt_{""};
    ui::ScoresChoice choice_;
    std::optional<RowChoice> row_choice_;
};

}  // namespace roomfall::app
