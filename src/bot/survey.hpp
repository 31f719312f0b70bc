#pragma once

#include <vector>

#include "bot/evaluator.hpp"
#include "bot/move_generator.hpp"

namespace roomfall::bot {

inline constexpr int any_holes = max_piece_cubes * column_layers;

// Which of the reachable placements are worth weighing.
struct Sieve {
    Reach reach = Reach::Tucks;
    // None that covers this many more holes than one seen before it. Most placements are of that kind,
    // and where there are hundreds the best is hardly ever among them.
    int too_many_holes = any_holes;
};

// Weighs the placements of one piece in one grid, in slices.
class Survey {
public:
    struct Task {
        const Grid* grid = nullptr;
        const MoveTable* piece = nullptr;
        Pose from;
        const Shape* next = nullptr;  // The piece after it, if that is known.
        Sieve sieve;
    };

    // All that the task points to must stay as it is until the survey has finished.
    void start(const Task& task);

    // Calls visit(placement, verdict) for each placement until `budget` is spent, and says whether it has finished.
    template <typename Visit>
    bool advance(Evaluator& evaluator, Nodes& budget, Visit&& visit) {
        if (!generator_.advance(budget)) return false;
        if (!looked_) budget -= evaluator.look_at(*task_.grid);
        looked_ = true;
        for (; next_ < placements_.size() || list_more(budget); ++next_) {
            if (budget <= 0) return false;
            const Verdict verdict = evaluator.weigh(placements_[next_], task_.next);
            budget -= verdict.cost;
            visit(placements_[next_], verdict);
        }
        return true;
    }

private:
    // False if there are no more.
    bool list_more(Nodes& budget);
    bool passes_sieve(const Placement& placement);

    Task task_;
    MoveGenerator generator_;
    bool looked_ = false;
    int form_ = 0;  // The next to be listed.
    std::vector<Placement> placements_;
    std::size_t next_ = 0;
    int fewest_holes_ = 0;
};

}  // namespace roomfall::bot
