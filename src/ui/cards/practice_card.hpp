#pragma once

#include "bot/solver.hpp"
#include "ui/hud/hud.hpp"

namespace roomfall::ui {

// As HudExtras::card_height.
inline constexpr float practice_card_height = 250;

// What a click on the room does.
enum class Tool : std::uint8_t { Steer, Add, Remove };

struct PracticeView {
    PieceLook pieces;
    bool can_undo = false;
    bool can_redo = false;
    bool has_keys = false;  // Otherwise it leaves them to the game.
};

struct PracticeActions {
    std::optional<roomfall::Edit> edit;
    bool undo = false;
    bool redo = false;
    bool share = false;
    bool save_puzzle = false;
    bool tool_chosen = false;
};

// The tools, the queue and the buttons.
class PracticeCard {
public:
    PracticeActions draw(Gui& gui, Rect place, const PracticeView& view);
    Tool tool() const { return tool_; }

private:
    void queue_rows(Gui& gui, const PieceLook& look, bool tight);
    void palette(Gui& gui, const PieceLook& look, float height, PracticeActions& actions);
    void tool_rows(Gui& gui, const PracticeView& view, bool tight, PracticeActions& actions);

    Tool tool_ = Tool::Steer;
    std::optional<int> choosing_;       // The place in the queue whose piece is being chosen.
    std::pair<bool, bool> drawn_with_;  // The keys, and the palette.
    bool take_keys_ = false;
};

struct PuzzleDraft {
    std::string title;
    Goal goal{GoalKind::Empty};
    int pieces = 1;
    int most_pieces = edit::Deal::places;
    std::string replaces;  // The title of the puzzle that is being edited, if one is.
};

enum class DraftChoice : std::uint8_t { Save, Cancel };

// Asks what makes the position a puzzle. `verdict` is the solver's on the draft, or none while it thinks.
std::optional<DraftChoice> puzzle_dialog(Gui& gui, vec2 centre, RoomSize size, PuzzleDraft& draft,
                                         std::optional<bot::Solved> verdict);

}  // namespace roomfall::ui
