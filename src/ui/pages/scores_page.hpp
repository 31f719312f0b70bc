#pragma once

#include "play/scores/progress.hpp"
#include "ui/pages/score_rows.hpp"
#include "ui/panel/backup_cards.hpp"

namespace roomfall::ui {

// In place of a table's name: every finished game, the latest first.
inline constexpr std::string_view all_games = "all";

struct ScoresState {
    std::string table;
    std::size_t first_game = 0;  // Of all games.
};

struct ScoresChoice {
    RowsChoice row;
    FileActions files;
    bool progress = false;
    bool back = false;
};

// Every table, by mode. `reading` is the share of the stored games that have been read, until all have.
ScoresChoice scores_page(Gui& gui, const play::Progress& progress, std::optional<float> reading, ScoresState& state);

}  // namespace roomfall::ui
