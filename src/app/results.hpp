#pragma once

#include "app/screen.hpp"
#include "ui/result_card.hpp"

namespace roomfall::app {

// What follows a finished game. Its record is stored first, and only then is the name asked for.
class Results {
public:
    // `remark` is shown unless the game was lost.
    Results(Shell& shell, const play::Match& match, std::string remark = "");

    bool stored() const { return !id_.empty(); }
    bool naming() const { return card_.naming(); }
    // Keeps the name as it stands in the prompt.
    void accept_name();
    // Esc: it ends the prompt, or else leaves.
    void go_back();
    // Returns whether the player wants to play again.
    bool show(const Game& game, const formats::RulesLook& look);

private:
    void look_up_rank();
    void leave();
    std::string remark();

    Shell& shell_;
    formats::Record record_;
    std::string table_;
    std::string id_;  // Empty if it could not be stored.
    std::string remark_;
    bool of_a_mode_;
    bool ranking_known_ = false;
    ui::ResultCard card_;
};

// Stores a finished game under the last name given, and returns its id. Empty, with the player told, if it cannot.
std::string store_game(Shell& shell, formats::Record& record);

void copy_daily_result(Shell& shell, play::Day day);

}  // namespace roomfall::app
