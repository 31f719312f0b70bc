#pragma once

#include <optional>
#include <vector>

#include "bot/puzzle_pieces.hpp"
#include "core/rng.hpp"
#include "core/tally.hpp"

// Builds a puzzle backwards. It starts from the room as the last piece leaves it, puts erased units back, and takes
// pieces out of them, until what stands is the opening position. Since that is what is left of whole lines and layers,
// it looks like walls and beams, and not like noise.
//
// It knows only the plainest ways for a piece to go, and so needs nothing of the bot's. Every draw and every bound in
// it is part of the generator's version.
namespace roomfall::bot {

// What the piece that is taken out is to be like.
struct Cut {
    int spare = 0;        // The most of its cubes that may go to waste.
    bool slides = false;  // In under a ledge. Otherwise it falls straight into its place.
};

// What comes of playing the pieces to where they were taken from.
struct Rehearsal {
    Grid grid;
    Tally tally;
    Feats feats;
    bool erases_early = false;  // Before the last piece.
    bool first_stands = false;  // The first piece takes more than one layer.
};

class Worksite {
public:
    // `rules` and `rng` must outlive it.
    Worksite(const Rules& rules, Kit kit, Rng& rng);

    const Grid& grid() const { return grid_; }
    // The pieces that have been taken out, in the order of play.
    std::vector<PieceDefinition> queue() const;
    // In how many ways they could be played, were the floor bare for each.
    std::int64_t ways_on_a_floor() const;

    // A cube that the solution leaves standing.
    void add_scenery(Cell cell) { grid_.fill(cell); }
    // A cube that is there to be cut from.
    void add_stock(Cell cell);
    // Each of these returns whether it could be done.
    // Puts a wave back, and lifts what had sunk over it.
    bool put_back(const std::vector<Unit>& wave);
    // Takes out a piece, which must leave no unit full.
    bool take_out(Cut cut);
    // Adds scenery where a cube would hang in the air, and keeps the solution as it is.
    bool prop_up();

    // None if a piece cannot get to its place, as when a wasted cube is in the way.
    std::optional<Rehearsal> rehearse() const;

private:
    struct Move {
        const KitPiece* piece = nullptr;
        Cells cells;
    };

    std::optional<Cells> best_place(const KitPiece& piece, Cut cut);
    // None if the piece cannot be taken from there.
    std::optional<int> merit_of(const Cells& cells, Cut cut);
    bool try_prop(Cell cell, const Tally& wanted);

    const Rules& rules_;
    Kit kit_;
    Rng& rng_;
    Grid grid_;
    Grid stock_;  // Of `grid_`, all but the scenery.
    Grid cut_;    // Where pieces have been taken out.
    Grid trial_;
    std::vector<Move> moves_;  // The last piece first.
};

// The cubes that are not joined to the floor, face to face.
Grid hanging_cubes(const Grid& grid);
// Those that touch no other.
int lone_cubes(const Grid& grid);
// The Empty nodes that a cube hides from the camera as a game starts, from the front right and above.
int hidden_gaps(const Grid& grid);

}  // namespace roomfall::bot
