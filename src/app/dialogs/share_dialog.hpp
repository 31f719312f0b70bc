#pragma once

#include "app/navigation/dialog.hpp"
#include "app/services/services.hpp"
#include "ui/cards/share_card.hpp"

namespace roomfall::app {

// Every way to pass a thing on: a link, a code, a fumen, a clip or a file.
class ShareDialog final : public Dialog {
public:
    ShareDialog(Services& services, route::Share offer);
    std::optional<Route> run() override;

private:
    const play::Shareable& thing() const { return offer_.things[chosen_]; }
    void describe();
    std::optional<Route> act_on(ui::ShareChoice choice);
    Route copy(const std::string& text, ui::Phrase notice);

    Services& services_;
    route::Share offer_;
    std::vector<ui::Phrase> kinds_;
    bool asks_for_page_;
    int chosen_ = 0;
    // Of the chosen thing.
    ui::ShareView view_;
    std::string code_;
    std::string fumen_;
    std::optional<play::Place> saved_in_;
};

// Says who has set what to beat, and starts the game if the player takes it up.
class ChallengeDialog final : public Dialog {
public:
    ChallengeDialog(ui::Gui& gui, const formats::Script& script) : gui_(gui), plan_(play::Plan::take_up(script)) {}
    std::optional<Route> run() override;

private:
    ui::Gui& gui_;
    play::Plan plan_;
};

}  // namespace roomfall::app
