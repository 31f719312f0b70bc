#pragma once

#include <algorithm>

#include "bot/evaluator.hpp"
#include "bot/move_generator.hpp"

namespace roomfall::bot {

inline constexpr int any_holes = max_piece_cubes * column_layers;

// Which of the reachable placements are worth weighing.
struct Sieve {
    bool straight_only = false;  // None with a cube over it.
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
    void start(const Task& task) {
        task_ = task;
        generator_.start(*task.grid, *task.piece, task.from);
        looked_ = false;
        form_ = 0;
        corner_ = {};
        fewest_holes_ = any_holes;
    }

    // Calls visit(placement, verdict) for each placement until `budget` is spent, and says whether it has finished.
    template <typename Visit>
    bool advance(Evaluator& evaluator, Nodes& budget, Visit&& visit) {
        if (!generator_.advance(budget)) return false;
        if (!looked_) budget -= evaluator.look_at(*task_.grid);
        looked_ = true;
        const RoomSize room = task_.grid->size();
        for (; form_ < static_cast<int>(task_.piece->forms().size()); ++form_, corner_.z = 0) {
            const Form& form = task_.piece->forms()[form_];
            for (; corner_.z + form.size.z <= room.depth; ++corner_.z, corner_.x = 0) {
                for (; corner_.x + form.size.x <= room.width; ++corner_.x) {
                    if (budget <= 0) return false;
                    for_each_layer(generator_.rests(form_, corner_.x, corner_.z), [&](int y) {
                        const Placement placement{&form, {corner_.x, y, corner_.z}};
                        if (!passes_sieve(placement)) return;
                        const Verdict verdict = evaluator.weigh(placement, task_.next);
                        budget -= verdict.cost;
                        visit(placement, verdict);
                    });
                }
                budget -= pass_cost(3 * room.width) - 1;
            }
        }
        return true;
    }

private:
    bool passes_sieve(const Placement& placement) {
        if (!task_.sieve.straight_only && task_.sieve.too_many_holes == any_holes) return true;
        int holes = 0;
        for (const Post& post : placement.form->posts) {
            const Column column = task_.grid->column(placement.corner.x + post.x, placement.corner.z + post.z);
            const int gap = placement.corner.y + lowest_layer(post.cubes) - stack_height(column);
            if (gap < 0 && task_.sieve.straight_only) return false;
            holes += std::max(0, gap);
        }
        fewest_holes_ = std::min(fewest_holes_, holes);
        return holes - fewest_holes_ < task_.sieve.too_many_holes;
    }

    Task task_;
    MoveGenerator generator_;
    bool looked_ = false;
    int form_ = 0;
    Cell corner_;
    int fewest_holes_ = 0;
};

}  // namespace roomfall::bot
