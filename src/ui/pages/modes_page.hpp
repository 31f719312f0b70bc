#pragma once

#include <span>

#include "play/library/positions.hpp"
#include "play/scores/progress.hpp"
#include "play/session/plan.hpp"
#include "ui/kit/gui.hpp"

// The page that leads to every mode.
namespace roomfall::ui {

enum class ModeTab : std::uint8_t { Sprint, Blitz, Dig, Daily, Puzzles, Practice, Versus, Progress };

using play::Rival;

// The ways to generated puzzles. The first three are endless, in the order of Grade.
enum class PuzzleSource : std::uint8_t { Easy, Medium, Hard, OfTheDay, Run };

// Where the page stands. It outlives the page, so that a game leads back to where it was started.
struct ModesState {
    ModeTab tab = ModeTab::Sprint;
    std::string room;  // A RulesFile::name.
    Rival rival;
    std::optional<play::Day> day;          // None for today.
    std::string plotted;                   // A table's name.
    std::optional<GoalKind> endless_goal;  // None for any.
    bool choosing_goal = false;
    std::optional<PuzzleSource> generated;  // The last puzzle that was chosen, if it was such a one.
    bool take_keys = true;                  // The main button takes the keyboard.
};

// A room, made ready for the tab that is shown.
struct ModeRoom {
    formats::RulesFile rules;
    bool possible = true;
    std::string table;
    std::optional<play::Marks> marks;
};

struct ModesView {
    std::span<const ModeRoom> rooms;
    const ModeRoom& chosen;  // One of those, or the day's.
    scene::ImagePtr picture;
    const play::PuzzleShelf& shelf;
    const play::Progress& progress;
    play::Day today;
    std::optional<float> reading;  // The share of the stored games that have been read, until all have.
    bool run_saved = false;        // There is a timed run to continue.

    // Null if no game is in it.
    const play::ScoreTable* table(std::string_view name) const;
};

struct ModesChoice {
    bool start = false;
    bool copy = false;
    bool back = false;
    std::optional<std::string> race;  // A record's id.
    std::optional<std::string> watch;
    std::optional<std::size_t> puzzle;
    std::optional<PuzzleSource> generated;
};

scene::ivec2 modes_picture_size(const Gui& gui);
ModesChoice modes_page(Gui& gui, ModesState& state, const ModesView& view);

}  // namespace roomfall::ui
