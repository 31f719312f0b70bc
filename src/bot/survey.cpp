#include "bot/survey.hpp"

#include <algorithm>

namespace roomfall::bot {

void Survey::start(const Task& task) {
    task_ = task;
    generator_.start(*task.grid, *task.piece, task.from, task.sieve.reach);
    looked_ = false;
    form_ = 0;
    placements_.clear();
    next_ = 0;
    fewest_holes_ = any_holes;
}

// One form's at a time, so that a slice stays short in a large room.
bool Survey::list_more(Nodes& budget) {
    const RoomSize room = task_.grid->size();
    const std::vector<Form>& forms = task_.piece->forms();
    placements_.clear();
    next_ = 0;
    for (; placements_.empty() && form_ < std::ssize(forms); ++form_) {
        generator_.list(form_, placements_);
        budget -= std::max(0, room.depth - forms[form_].size.z + 1) * (pass_cost(3 * room.width) - 1);
        if (task_.sieve.too_many_holes == any_holes) continue;
        std::size_t kept = 0;
        for (const Placement& placement : placements_) {
            if (passes_sieve(placement)) placements_[kept++] = placement;
        }
        placements_.resize(kept);
    }
    return !placements_.empty();
}

bool Survey::passes_sieve(const Placement& placement) {
    int holes = 0;
    for (const Post& post : placement.form->posts) {
        const Column column = task_.grid->column(placement.corner.x + post.x, placement.corner.z + post.z);
        holes += std::max(0, placement.corner.y + lowest_layer(post.cubes) - stack_height(column));
    }
    fewest_holes_ = std::min(fewest_holes_, holes);
    return holes - fewest_holes_ < task_.sieve.too_many_holes;
}

}  // namespace roomfall::bot
