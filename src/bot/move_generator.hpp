#pragma once

#include <vector>

#include "bot/move_table.hpp"
#include "bot/nodes.hpp"

namespace roomfall::bot {

// Every place where a piece can come to rest, by moves, turns and kicks, without gravity.
//
// One word holds all the layers at which an orientation's low corner can be over one (x, z). The air over the stack
// is filled in without a search; what is left, under ledges and near the ceiling, is drawn from its neighbours until
// nothing more is gained.
class MoveGenerator {
public:
    // The piece must fit at `from`. The grid and the move table must stay as they are while this is in use.
    void start(const Grid& grid, const MoveTable& piece, Pose from);
    // Works until `budget` is spent, and says whether it has finished. What follows needs it to have finished.
    bool advance(Nodes& budget);

    // The layers at which the form can rest with its low corner over (x, z).
    Column rests(int form, int x, int z) const {
        Column reached = 0;
        for (const int orientation : piece_->forms()[form].orientations) reached |= reached_[slot(orientation, x, z)];
        return reached & resting(fits_[slot(form, x, z)]);
    }
    // True only of poses that the piece can take, and of all those on some way to each resting place.
    bool passes(Pose pose) const;
    std::vector<Placement> placements() const;

private:
    // A column in which an orientation fits at layers that it has not reached yet.
    struct Gap {
        int orientation = 0;
        int x = 0;
        int z = 0;
        Column layers = 0;
    };

    static constexpr Column resting(Column fits) { return fits & ~(fits << 1); }
    int slot(int table, int x, int z) const { return (table * room_.depth + z) * room_.width + x; }
    bool inside(int x, int z) const {
        return static_cast<unsigned>(x) < static_cast<unsigned>(room_.width) &&
               static_cast<unsigned>(z) < static_cast<unsigned>(room_.depth);
    }
    Column reached(int orientation, int x, int z) const { return inside(x, z) ? reached_[slot(orientation, x, z)] : 0; }

    bool air_is_ample() const;
    void find_fits(int form);
    void fill_from_air(int orientation);
    Column turns_that_fit(int form, const Kick& kick, int x, int z) const;
    Column turned_into(const Gap& gap, Column wanted) const;
    void draw_into(Gap& gap);
    void end_round();

    const Grid* grid_ = nullptr;
    const MoveTable* piece_ = nullptr;
    RoomSize room_;
    Pose from_;
    int top_ = 0;
    std::vector<Airspace> air_;
    Column searched_layers_ = 0;
    std::vector<Column> fits_;     // By form.
    std::vector<Column> reached_;  // By orientation.
    std::vector<Gap> gaps_;
    int next_form_ = 0;
    std::size_t next_gap_ = 0;
    bool gained_ = false;  // In this round over the gaps.
};

}  // namespace roomfall::bot
