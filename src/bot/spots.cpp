#include "bot/spots.hpp"

#include <algorithm>
#include <array>

namespace roomfall::bot {
namespace {

// A search that has come to this many spots is in a wide cave, and takes it that there is a way out.
constexpr std::size_t most_trails = 48;

// In place of a spot.
constexpr int over_the_box = -1;

constexpr std::array<Cell, 5> moves_undone{{up, {-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}}};

}  // namespace

const Form* form_like(const MoveTable& piece, const Form& form) {
    const auto found = std::find_if(piece.forms().begin(), piece.forms().end(),
                                    [&](const Form& other) { return other.cubes == form.cubes; });
    return found == piece.forms().end() ? nullptr : &*found;
}

Spots::Spots(const PuzzleProblem& problem, const PackingBox& box, ShapeId shape, Nodes& budget)
    : box_(&box),
      piece_(&problem.move_table(shape)),
      wasteful_(problem.supply(problem.first_hand(), problem.pieces()).cubes > box.gaps()) {
    for (const Form& form : piece_->forms()) {
        lowest_cubes_.push_back(*std::find_if(form.cubes.begin(), form.cubes.end(), [](Cell c) { return c.y == 0; }));
    }
    for (int form = 0; form < std::ssize(piece_->forms()); ++form) {
        for (int gap = 0; gap < box.gaps(); ++gap) add_spot(form, gap);
        add_approaches(form);
    }
    steps_.resize(spots_.size());
    seen_by_.resize(spots_.size());
    mark_entrance(piece_->shape().spawn);
    if (const Piece& in_play = *problem.game().piece(); in_play.shape == shape) mark_entrance(in_play.pose);
    budget -= std::ssize(numbers_) / 4 + 2 * std::ssize(spots_);
}

void Spots::add_spot(int form, int gap) {
    const Form& lying = piece_->forms()[form];
    const Cell corner = box_->cell(gap) - lowest_cubes_[form];
    const bool fits = box_->grid().fits(lying.cubes, corner);
    numbers_.push_back(fits ? size() : -1);
    if (!fits) return;

    Spot& spot = spots_.emplace_back(Spot{.placement = {&lying, corner}});
    const RoomSize room = box_->grid().size();
    spot.first_quarter = 2 * corner.x + lying.size.x <= room.width && 2 * corner.z + lying.size.z <= room.depth;
    for (const Post& post : lying.posts) {
        const int x = corner.x + post.x;
        const int z = corner.z + post.z;
        const Column cubes = post.cubes << corner.y;
        const Column over = ~layers_below(lowest_layer(cubes)) & ~cubes;
        const Column beneath = cubes >> 1 & ~cubes;
        const Column outside = ~layers_below(box_->layers());
        spot.cells |= box_->in_column(x, z, cubes);
        spot.over |= box_->in_column(x, z, over);
        spot.under |= box_->in_column(x, z, layers_below(stack_height(cubes)) & ~cubes);
        spot.beneath |= box_->in_column(x, z, beneath);
        spot.waste += cube_count(cubes & outside);
        // Over the box, it may rest on what another piece has wasted.
        spot.grounded = spot.grounded || corner.y == 0 || (beneath & (box_->grid().column(x, z) | outside)) != 0;
        spot.roofed = spot.roofed || (over & box_->grid().column(x, z)) != 0;
    }
}

// A kick that needs open air ends with nothing over the piece, where a search has stopped already.
void Spots::add_approaches(int form) {
    std::vector<Approach>& approaches = approaches_.emplace_back();
    for (const Cell move : moves_undone) approaches.push_back({form, move});
    for (const int orientation : piece_->forms()[form].orientations) {
        for (const Arrival& arrival : piece_->arrivals(orientation)) {
            const int from = piece_->form_of(arrival.from);
            for (auto kick = arrival.tries.begin(); kick != arrival.tries.end(); ++kick) {
                if (kick->open_air_only) continue;
                Approach approach{from, lowest_cubes_[from] - kick->shift() - lowest_cubes_[form]};
                for (auto earlier = arrival.tries.begin(); earlier != kick; ++earlier) {
                    if (!earlier->open_air_only) approach.refused.push_back(earlier->shift() - kick->shift());
                }
                if (std::find(approaches.begin(), approaches.end(), approach) != approaches.end()) continue;
                approaches.push_back(std::move(approach));
            }
        }
    }
}

void Spots::mark_entrance(Pose pose) {
    const int form = piece_->form_of(pose.orientation);
    if (const std::optional<int> spot = find(form, piece_->corner(pose) + lowest_cubes_[form])) {
        spots_[*spot].entrance = true;
    }
}

std::optional<int> Spots::find(int form, Cell lowest) const {
    const std::optional<int> gap = box_->gap_at(lowest);
    const int spot = gap ? numbers_[form * box_->gaps() + *gap] : -1;
    return spot < 0 ? std::nullopt : std::optional(spot);
}

const std::vector<Spots::Step>& Spots::steps_to(int spot, Work& work) {
    std::optional<std::vector<Step>>& known = steps_[spot];
    if (known) return *known;
    std::vector<Step>& steps = known.emplace();
    const Placement& here = spots_[spot].placement;
    const auto form = static_cast<int>(here.form - piece_->forms().data());
    const Cell lowest = here.corner + lowest_cubes_[form];
    for (const Approach& approach : approaches_[form]) {
        work += 12;
        const std::optional<int> from = find(approach.form, lowest + approach.shift);
        if (!from && !fits_over_the_box(approach.form, lowest + approach.shift)) continue;
        const auto first = static_cast<int>(refused_.size());
        for (const Cell shift : approach.refused) {
            if (const std::optional<Gaps> gaps = gaps_that_can_refuse(form, lowest + shift)) refused_.push_back(*gaps);
            work += 12;
        }
        steps.push_back({from ? spots_[*from].cells : Gaps{}, from.value_or(over_the_box), first,
                         static_cast<int>(refused_.size())});
    }
    return steps;
}

bool Spots::fits_over_the_box(int form, Cell lowest) const {
    return lowest.y >= box_->layers() && box_->grid().fits(piece_->forms()[form].cubes, lowest - lowest_cubes_[form]);
}

// None if something else may refuse the piece there: the room, or what other pieces have left over the box.
std::optional<Gaps> Spots::gaps_that_can_refuse(int form, Cell lowest) const {
    if (const std::optional<int> spot = find(form, lowest)) {
        return wasteful_ && spots_[*spot].waste > 0 ? std::nullopt : std::optional(spots_[*spot].cells);
    }
    return !wasteful_ && fits_over_the_box(form, lowest) ? std::optional(Gaps{}) : std::nullopt;
}

// The gaps among `full` that make a turn take this step. None if it would take another, whatever they hold.
std::optional<Gaps> Spots::blockers_of(const Step& step, Gaps full) const {
    Gaps blockers;
    for (int i = step.first_refused; i < step.end_refused; ++i) {
        const Gaps in_the_way = (refused_[i] & full) - step.cells;
        if (in_the_way.empty()) return std::nullopt;
        blockers |= in_the_way;
    }
    return blockers;
}

// Breadth first and backward, until it comes to a spot that the piece can sink to from above.
std::optional<Surroundings> Spots::way_in(int spot, Surroundings around, Work& work) {
    const Gaps own = spots_[spot].cells;
    const Gaps empty = around.empty | own;
    const auto in_daylight = [&](int at) { return !spots_[at].roofed && spots_[at].over.within(empty); };
    if (in_daylight(spot)) return Surroundings{spots_[spot].over};
    seen_by_[spot] = ++searches_;
    trails_.assign(1, {spot});
    for (std::size_t next = 0; next < trails_.size(); ++next) {
        const Trail trail = trails_[next];
        if (spots_[trail.spot].entrance || trails_.size() > most_trails) return trail.way;
        const std::vector<Step>& steps = steps_to(trail.spot, work);
        work += 16 + static_cast<Work>(steps.size());
        for (const Step& step : steps) {
            if (!step.cells.within(empty)) continue;
            if (step.from != over_the_box && seen_by_[step.from] == searches_) continue;
            work += 8;
            const std::optional<Gaps> blockers = blockers_of(step, around.full - own);
            if (!blockers) continue;
            const Surroundings way{trail.way.empty | (step.cells - own), trail.way.full | *blockers};
            if (step.from == over_the_box) return way;
            if (in_daylight(step.from)) return Surroundings{way.empty | (spots_[step.from].over - own), way.full};
            seen_by_[step.from] = searches_;
            trails_.push_back({step.from, way});
        }
    }
    return std::nullopt;
}

}  // namespace roomfall::bot
