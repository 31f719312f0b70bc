#pragma once

#include <vector>

#include "bot/instruction_set.hpp"
#include "bot/move_table.hpp"
#include "bot/nodes.hpp"
#include "bot/reach.hpp"
#include "bot/sheet_layout.hpp"

namespace roomfall::bot {

struct FloodTask {
    const MoveTable* piece = nullptr;
    Pose from;
    Reach reach = Reach::Tucks;
    int top = 0;  // The stack's.
};

// The MoveGenerator's work, in words of one size. A word holds the layers at which the piece's low corner can be over
// one (x, z), so the narrower it is, the more columns are worked on at once.
//
// Each form is first dropped from the air over the stack, and slid under its ledges. If that leaves a place where it
// would rest, each orientation draws what it lacks from its neighbours and from the turns that lead to it, gap after
// gap, until every such place is found or nothing more is gained.
template <typename Word>
class Flood {
public:
    static constexpr int layers = 8 * sizeof(Word);

    // The word must have all the layers that the piece can need.
    void start(const Grid& grid, const FloodTask& task);
    // `air` is that of the pose that it started from. It is not kept, since its owner may be moved between calls.
    bool advance(InstructionSet set, const Airspace& air, Nodes& budget);

    Column rests(int form, int x, int z) const {
        return sheet(wanted(form))[layout_.offset(x, z)] & sheet(taken(form))[layout_.offset(x, z)];
    }
    void list(int form, std::vector<Placement>& placements) const;
    int count() const;
    bool passes(Pose pose, const Airspace& air) const;

private:
    // A run of columns in which an orientation fits at layers that it has not reached yet.
    struct Gap {
        int orientation = 0;
        int at = 0;
        int seen = 0;  // The number of gains that there had been when it was last looked at.
    };
    template <typename Set>
    class Loops;
    static constexpr int run = vector_bytes / sizeof(Word);  // The columns that are worked on at once.

    // The sheets. Where a form fits, where it would rest, and where any of its orientations has been;
    static constexpr int fits(int form) { return 3 * form; }
    static constexpr int wanted(int form) { return 3 * form + 1; }
    static constexpr int taken(int form) { return 3 * form + 2; }
    // and, once there are gaps to search, where one orientation has been.
    int reached(int orientation) const { return 3 * forms_ + orientation; }

    const Word* sheet(int index) const { return &words_[layout_.first(index)]; }
    // The form's rests in as many columns from `at` on as fit in 64 bits.
    std::uint64_t packed_rests(int form, int at) const;

    FloodTask task_;
    int forms_ = 0;
    SheetLayout layout_;
    std::vector<Word> words_;    // Those of the margins are zero.
    std::vector<Word> columns_;  // The grid's, laid out as a sheet whose margins are full.
    std::vector<Cell> places_;   // The (x, z) of each word of a sheet.

    int next_form_ = 0;
    int unfound_ = 0;  // Runs in which a form would rest, but has not been.
    bool searched_ = false;
    Word searched_layers_ = 0;
    std::vector<Gap> gaps_;  // With room for as many as there can be.
    int gap_count_ = 0;
    int next_gap_ = 0;
    int fruitless_ = 0;  // Looks at gaps since the last gain.
    int gains_ = 0;
    std::vector<int> last_gains_;  // By orientation: the number of its last one.
};

extern template class Flood<std::uint16_t>;
extern template class Flood<std::uint32_t>;
extern template class Flood<std::uint64_t>;

}  // namespace roomfall::bot
