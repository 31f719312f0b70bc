#pragma once

#include "app/screen.hpp"
#include "ui/result_card.hpp"

namespace roomfall::app {

// What follows a finished game. Its record is stored first, and only then is the name asked for.
class Results {
public:
    Results(Shell& shell, const play::Match& match);

    bool naming() const { return card_.naming(); }
    // Keeps the name as it stands in the prompt.
    void accept_name();
    // Returns whether the player wants to play again.
    bool show(const Game& game, const formats::RulesLook& look);

private:
    void store();
    void look_up_rank();

    Shell& shell_;
    formats::Record record_;
    std::string table_;
    std::string id_;  // Empty if it could not be stored.
    bool ranking_known_ = false;
    ui::ResultCard card_;
};

}  // namespace roomfall::app
