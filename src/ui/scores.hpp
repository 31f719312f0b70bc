#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/score_table.hpp"
#include "ui/backup_cards.hpp"

namespace roomfall::ui {

// The table's rows, in the open card. Returns the id of one that was pressed. The row `own` stands out.
std::optional<std::string> score_rows(Gui& gui, const play::ScoreTable& table, float row_height,
                                      std::string_view own = "");

// The ranks that follow those which are `filled`, up to `all`.
void empty_rows(Gui& gui, std::size_t filled, std::size_t all, float row_height);

struct ScoresChoice {
    std::optional<std::string> watch;  // A record's id.
    FileActions files;
    bool progress = false;
    bool back = false;
};

// Every table, by mode. `chosen` is the name of the one that is shown.
ScoresChoice scores_page(Gui& gui, const std::vector<play::ScoreTable>& tables, std::string& chosen);

}  // namespace roomfall::ui
