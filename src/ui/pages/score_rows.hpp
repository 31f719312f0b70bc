#pragma once

#include "play/scores/score_table.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct RowsLook {
    float height = 0;
    std::string_view own;   // The id of a row that stands out.
    bool editable = false;  // Each has a button for its menu.
    bool ranked = true;     // Otherwise they are games of any kind, and say which.
    bool raceable = false;  // Each has a button to race it.
    std::int64_t first_rank = 1;
};

// The ids of what was pressed.
struct RowsChoice {
    std::optional<std::string> watch;
    std::optional<std::string> edit;
    std::optional<std::string> race;
};

// In the open card. Rows that do not replay come after the others.
RowsChoice score_rows(Gui& gui, std::span<const play::ScoreRow> rows, RowsLook look);
// The ranks that follow those which are `filled`, up to `all`.
void empty_rows(Gui& gui, std::size_t filled, std::size_t all, float row_height);

// That the figures are not all there yet. `share` of the stored games have been read.
void reading_note(Gui& gui, float share);

}  // namespace roomfall::ui
