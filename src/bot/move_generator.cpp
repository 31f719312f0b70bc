#include "bot/move_generator.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

constexpr Column raised(Column layers, int by) { return by >= 0 ? layers << by : layers >> -by; }

// `from`, and the layers that can be reached from it by sinking through `open` ones.
constexpr Column sunk(Column from, Column open) {
    for (int step = 1; step < column_layers; step *= 2) {
        from |= from >> step & open;
        open &= open >> step;
    }
    return from;
}

// The same from one layer, in fewer steps.
constexpr Column sunk_from(int layer, Column open) {
    const Column under = layers_below(layer + 1);
    return under & ~layers_below(stack_height(under & ~open));
}

void grow_to(std::vector<Column>& words, std::size_t size) {
    if (words.size() < size) words.resize(size);
}

}  // namespace

void MoveGenerator::start(const Grid& grid, const MoveTable& piece, Pose from) {
    grid_ = &grid;
    piece_ = &piece;
    room_ = grid.size();
    from_ = from;
    top_ = grid.top();
    if (from == piece.shape().spawn) {
        air_ = piece.spawn_airspace();
    } else {
        air_ = piece.airspace_from(from);
    }
    searched_layers_ = layers_below(air_is_ample() ? top_ : column_layers);
    grow_to(fits_, piece.forms().size() * room_.columns());
    grow_to(reached_, piece.orientations() * room_.columns());
    gaps_.clear();
    next_form_ = 0;
    next_gap_ = 0;
}

bool MoveGenerator::advance(Nodes& budget) {
    const auto forms = static_cast<int>(piece_->forms().size());
    while (next_form_ < forms) {
        if (budget <= 0) return false;
        find_fits(next_form_);
        for (const int orientation : piece_->forms()[next_form_].orientations) {
            fill_from_air(orientation);
            budget -= pass_cost(2 * room_.columns());
        }
        if (++next_form_ == forms) {
            gained_ = true;
            end_round();
        }
    }
    while (!gaps_.empty()) {
        if (budget <= 0) return false;
        --budget;
        draw_into(gaps_[next_gap_]);
        if (++next_gap_ == gaps_.size()) end_round();
    }
    return true;
}

bool MoveGenerator::passes(Pose pose) const {
    const Cell corner = piece_->corner(pose);
    return room_.contains(corner) && has_layer(reached(pose.orientation, corner.x, corner.z), corner.y);
}

std::vector<Placement> MoveGenerator::placements() const {
    std::vector<Placement> found;
    for (int form = 0; form < static_cast<int>(piece_->forms().size()); ++form) {
        for (int z = 0; z < room_.depth; ++z) {
            for (int x = 0; x < room_.width; ++x) {
                for_each_layer(rests(form, x, z), [&](int y) { found.push_back({&piece_->forms()[form], {x, y, z}}); });
            }
        }
    }
    return found;
}

// Whether the piece has every orientation so far over the stack that no higher pose can lead anywhere new.
bool MoveGenerator::air_is_ample() const {
    for (int orientation = 0; orientation < piece_->orientations(); ++orientation) {
        if (!piece_->forms()[piece_->form_of(orientation)].fits_walls(room_)) continue;
        if (air_[orientation].dip < top_ || air_[orientation].bottom + 1 < top_ + piece_->deepest_turn()) return false;
    }
    return true;
}

void MoveGenerator::find_fits(int form) {
    const Form& lying = piece_->forms()[form];
    Column* const fits = &fits_[slot(form, 0, 0)];
    std::fill_n(fits, room_.columns(), 0);
    const Column under_ceiling = layers_below(std::max(0, room_.ceiling() - lying.size.y + 1));
    const RoomSize room = room_;
    for (int z = 0; z + lying.size.z <= room.depth; ++z) {
        for (int x = 0; x + lying.size.x <= room.width; ++x) {
            const Column* const columns = &grid_->columns()[z * room.width + x];
            Column blocked = 0;
            for (const Cell cube : lying.cubes) blocked |= columns[cube.z * room.width + cube.x] >> cube.y;
            fits[z * room.width + x] = under_ceiling & ~blocked;
        }
    }
}

void MoveGenerator::fill_from_air(int orientation) {
    const int form = piece_->form_of(orientation);
    const Cell size = piece_->forms()[form].size;
    const Column* const fits = &fits_[slot(form, 0, 0)];
    Column* const reached = &reached_[slot(orientation, 0, 0)];
    std::fill_n(reached, room_.columns(), 0);
    if (orientation == from_.orientation) {
        const Cell corner = piece_->corner(from_);
        const int at = slot(0, corner.x, corner.z);
        reached[at] = sunk_from(corner.y, fits[at]);
    }
    const Airspace air = air_[orientation];
    const bool airborne = air.dip >= top_;
    for (int z = 0; z + size.z <= room_.depth; ++z) {
        for (int x = 0; x + size.x <= room_.width; ++x) {
            const int at = slot(0, x, z);
            if (airborne) reached[at] |= sunk_from(air.bottom, fits[at]);
            const Column missed = fits[at] & ~reached[at] & searched_layers_;
            if (missed != 0) gaps_.push_back({orientation, x, z, missed});
        }
    }
}

// The layers over (x, z) from which one try of a turn into `form` would fit.
Column MoveGenerator::turns_that_fit(int form, const Kick& kick, int x, int z) const {
    if (!inside(x + kick.shift.x, z + kick.shift.z)) return 0;
    const Column allowed = kick.open_air_only ? ~layers_below(top_) : ~Column{0};
    return raised(fits_[slot(form, x + kick.shift.x, z + kick.shift.z)] & allowed, -kick.shift.y) & allowed;
}

// Those of the `wanted` layers that a turn leads to from a pose already reached.
Column MoveGenerator::turned_into(const Gap& gap, Column wanted) const {
    const int form = piece_->form_of(gap.orientation);
    Column found = 0;
    for (const Arrival& arrival : piece_->arrivals(gap.orientation)) {
        for (auto kick = arrival.tries.begin(); kick != arrival.tries.end(); ++kick) {
            const int x = gap.x - kick->shift.x;
            const int z = gap.z - kick->shift.z;
            Column from = reached(arrival.from, x, z) & raised(wanted & ~found, -kick->shift.y);
            if (from == 0) continue;
            if (kick->open_air_only) from &= turns_that_fit(form, *kick, x, z);
            for (auto earlier = arrival.tries.begin(); earlier != kick && from != 0; ++earlier) {
                from &= ~turns_that_fit(form, *earlier, x, z);
            }
            found |= raised(from, kick->shift.y);
            if (found == wanted) return found;
        }
    }
    return found;
}

void MoveGenerator::draw_into(Gap& gap) {
    const auto beside = [&](int x, int z) { return reached(gap.orientation, gap.x + x, gap.z + z); };
    Column found = (beside(-1, 0) | beside(1, 0) | beside(0, -1) | beside(0, 1)) & gap.layers;
    if (found != 0) found = sunk(found, gap.layers);
    if (found != gap.layers) found |= turned_into(gap, gap.layers & ~found);
    if (found == 0) return;
    found = sunk(found, gap.layers);
    reached_[slot(gap.orientation, gap.x, gap.z)] |= found;
    gap.layers &= ~found;
    gained_ = true;
}

void MoveGenerator::end_round() {
    std::erase_if(gaps_, [](const Gap& gap) { return gap.layers == 0; });
    const auto hides_a_rest = [&](const Gap& gap) {
        const int form = piece_->form_of(gap.orientation);
        return (gap.layers & resting(fits_[slot(form, gap.x, gap.z)]) & ~rests(form, gap.x, gap.z)) != 0;
    };
    if (!gained_ || std::none_of(gaps_.begin(), gaps_.end(), hides_a_rest)) gaps_.clear();
    // A round carries the piece any distance in its own direction, but only one step against it.
    std::reverse(gaps_.begin(), gaps_.end());
    next_gap_ = 0;
    gained_ = false;
}

}  // namespace roomfall::bot
