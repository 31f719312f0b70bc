#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/cards/text_prompt.hpp"
#include "ui/pages/things_page.hpp"

namespace roomfall::app {

// The player's own rooms, puzzles and worlds, and the games that they have been sent.
class ThingsScreen final : public MenuScreen {
public:
    ThingsScreen(Services& services, MenuState& menus) : MenuScreen(services, menus) { list(); }

    bool working() const override { return describing_.has_value(); }
    void work() override;
    int phase() const override { return static_cast<int>(step_); }
    ui::Phrase name() const override;
    void resume() override { list(); }

private:
    enum class Step : std::uint8_t { List, More, Naming, Deleting };
    enum class Choice : std::uint8_t { Edit, Rename, Named, Delete, Confirm, Back };

    void draw_card() override;
    void go_back() override;
    void act() override;
    void act_on(const ui::ThingsChoice& choice);
    void act_on(Choice choice);

    void list();
    // None, with the player told, if it can no longer be read.
    std::optional<play::Shareable> load(const play::OwnThing& thing);
    void open(const play::OwnThing& thing);
    void edit(const play::OwnThing& thing);
    void make();

    // What may have changed the list since it was made.
    struct Listed {
        play::ThingKind kind = play::ThingKind::Room;
        std::uint64_t scores = 0;
        std::size_t worlds = 0;
        bool panel_open = false;
        friend bool operator==(const Listed&, const Listed&) = default;
    };
    Listed listed_now() const;

    Listed listed_;
    std::vector<ui::ThingItem> items_;
    std::optional<std::size_t> describing_;
    std::optional<formats::Record> record_;  // Of that item, with a playhead on its way to the end.
    std::optional<play::Playhead> playhead_;

    Step step_ = Step::List;
    play::OwnThing chosen_;  // What the other steps are about.
    bool can_edit_ = false;
    ui::TextPrompt prompt_{""};
    ui::ThingsChoice pressed_;
    std::optional<Choice> answered_;
};

}  // namespace roomfall::app
