#pragma once

#include <optional>
#include <vector>

#include "bot/nodes.hpp"
#include "bot/repertoire.hpp"

namespace roomfall::bot {

// The most pieces that a line of play is searched to.
inline constexpr int max_horizon = 64;

// The piece in play, the held one, and how many have been dealt since the search began.
struct Hand {
    ShapeId piece = 0;
    std::optional<ShapeId> held;
    int dealt = 0;
};

// The pieces that the next few placements can be made with.
struct Supply {
    int placements = 0;
    std::vector<ShapeId> shapes;  // With a hold, perhaps one more than the placements.
    int cubes = 0;                // The most that they can add.
};

// What of a game, besides its pieces, decides whether the goal can be reached. It is far cheaper to copy than a Game.
struct Situation {
    Grid grid{RoomSize{}};
    std::optional<Grid> rubble;  // The cubes that are to be dug out, under that goal.
    Tally tally;
    Feats feats;
    int speed = 1;
    Tick ticks = 0;
    Freeze freeze;
};

// Where one piece goes, without the way there.
struct Target {
    bool hold = false;
    Cells cells;
    bool freeze_before = false;
    bool freeze_after = false;
};

// What is done about Freeze with a piece.
enum class Freezing : std::uint8_t { Leave, StartBefore, EndAfter };

enum class Fate : std::uint8_t { Open, Won, Lost };

// A game's goal and all of its coming pieces, played a placement at a time. No time passes but the fades.
class PuzzleProblem {
public:
    // `game` must have a piece in play.
    explicit PuzzleProblem(const Game& game);

    const Game& game() const { return game_; }
    const Rules& rules() const { return game_.rules(); }
    const LiveRules& live() const { return game_.live(); }
    const MoveTable& move_table(ShapeId shape) const { return repertoire_.move_table(shape); }
    int cubes_of(ShapeId shape) const { return static_cast<int>(move_table(shape).forms().front().cubes.size()); }

    Situation first_situation() const;
    Hand first_hand() const { return {game_.piece()->shape, game_.held()}; }
    // The pieces that are left to place; some number over max_horizon if there are more than that.
    int pieces() const { return 1 + (game_.held() ? 1 : 0) + static_cast<int>(coming_.size()); }

    // None if the rules or the pieces allow no hold.
    std::optional<Hand> after_hold(Hand hand) const;
    // None if that was the last piece.
    std::optional<Hand> after_lock(Hand hand) const;
    Supply supply(Hand hand, int placements) const;

    // Locks and erases as the game would. With no `next`, or no room for it, a game that goes on is lost.
    Fate place(Situation& situation, const Placement& placement, Freezing freezing,
               const std::optional<Hand>& next) const;
    // Whether the game can go no other way than this model's, so that a search which finds no win is a proof.
    bool exact() const;
    GoalProgress progress(const Situation& situation) const {
        return progress_toward(rules().goal, situation.grid, situation.tally, situation.feats);
    }

private:
    // Returns whether there was any.
    bool run_waves(Situation& situation, Spin spin, bool thaw) const;

    Game game_;
    Repertoire repertoire_;
    std::vector<ShapeId> coming_;
};

// The layers at which `form` fits with its low corner over (x, z). It must be between the walls there.
inline Column fitting_layers(const Grid& grid, const Form& form, int x, int z) {
    Column blocked = 0;
    for (const Cell cube : form.cubes) blocked |= grid.column(x + cube.x, z + cube.z) >> cube.y;
    return layers_below(std::max(0, grid.size().ceiling() - form.size.y + 1)) & ~blocked;
}

}  // namespace roomfall::bot
