#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/cards/lobby_card.hpp"
#include "ui/cards/online_cards.hpp"

namespace roomfall::app {

// The online page: choosing a server and a name, finding a match, the player's account, and their lobby. Unless it is
// asking something, what it shows follows from the state of the connection.
class OnlineScreen final : public MenuScreen {
public:
    OnlineScreen(Services& services, MenuState& menus, const std::optional<online::Invitation>& invitation);

    ui::Phrase name() const override;
    int phase() const override { return static_cast<int>(part()); }
    void start(const formats::RulesFile& rules) override;

private:
    enum class Part : std::uint8_t {
        // These follow from the connection.
        Offline,
        Connecting,
        Ended,
        Home,
        Seeking,
        Lobby,
        // These the player opens.
        Account,
        Forgetting,
        Leaving,
        // And these are prompts.
        Server,
        Name,
        Code,
        Rename,
        Token,
    };
    enum class Choice : std::uint8_t {
        Back,
        Reconnect,
        Enrol,
        Server,
        Offline,
        QuickMatch,
        TakeBot,
        MakeLobby,
        Join,
        Tables,
        Account,
        Rename,
        CopyToken,
        Token,
        AskToForget,
        Forget,
        Leave,
    };

    Online& online() const { return services_.online; }
    Part part() const;
    void open(Part part);
    void visit(const online::Invitation& invitation);
    void join_when_up();
    void hear(const online::Reply& reply);

    void go_back() override;
    void act() override;
    void act_on(Choice choice);
    void act_on(const ui::LobbyChoice& choice);
    void act_on(ui::PromptChoice choice);
    void accept(const std::string& text);

    void draw_card() override;
    void draw_connecting(const online::Client& client);
    void draw_ended(const online::Client& client);
    void draw_home(const online::Client& client);
    void draw_seeking(const online::Client& client);
    void draw_account(const online::Client& client);
    void draw_lobby(const online::Client& client);
    void ask(const ui::Question& question, const std::vector<ui::Option<Choice>>& options);
    void prompt(const char* id, ui::Phrase title, const std::string& text);

    std::optional<Part> opened_;
    std::optional<online::Address> last_server_;  // To go back to, while the player is offline.
    online::Invitation bound_for_;                // Its lobby is empty once that has been asked for.
    bool awaiting_lobby_ = false;
    ui::TextPrompt prompt_{""};
    std::string fault_;
    std::optional<std::pair<formats::RulesFile, scene::ivec2>> pictured_;
    scene::ImagePtr picture_;
    Online::Subscription subscription_;

    // What was pressed in the last frame.
    struct Pressed {
        std::optional<Choice> choice;
        std::optional<ui::PromptChoice> prompt;
        ui::LobbyChoice lobby;
    };
    Pressed pressed_;
};

}  // namespace roomfall::app
