#include "bot/move_table.hpp"

#include <algorithm>
#include <cstdlib>

namespace roomfall::bot {
namespace {

// A turn that the ceiling refuses is tried again this many layers lower, at most.
constexpr int layers_to_duck = 3;

Form make_form(Cells cubes, RoomSize room) {
    Form form{.size = bounds(cubes).size()};
    for (const Cell cube : cubes) {
        const auto over = [&](const Post& post) { return post.x == cube.x && post.z == cube.z; };
        auto post = std::find_if(form.posts.begin(), form.posts.end(), over);
        if (post == form.posts.end()) post = form.posts.insert(post, {cube.x, cube.z, 0});
        post->cubes |= layer_bit(cube.y);
    }
    for (const Post& post : form.posts) {
        form.rim.push_back({post.x, 0, post.z});
        for (const Cell step : pattern_steps(room)) form.rim.push_back(Cell{post.x, 0, post.z} + step);
    }
    form.rim = sorted(std::move(form.rim));
    form.rim.erase(std::unique(form.rim.begin(), form.rim.end()), form.rim.end());
    form.cubes = std::move(cubes);
    return form;
}

}  // namespace

MoveTable::MoveTable(const Shape& shape, RoomSize room, bool kicks) : shape_(&shape), room_(room) {
    add_forms();
    add_arrivals(kicks);
    spawn_airspace_ = airspace_from(shape.spawn);
}

void MoveTable::add_forms() {
    for (const Orientation& orientation : shape_->orientations) {
        const Cells cubes = normalised(orientation.cubes);
        auto form = std::find_if(forms_.begin(), forms_.end(), [&](const Form& other) { return other.cubes == cubes; });
        if (form == forms_.end()) form = forms_.insert(form, make_form(cubes, room_));
        form->orientations.push_back(orientations());
        form_of_.push_back(static_cast<int>(form - forms_.begin()));
    }
    for (const Form& form : forms_) {
        layers_to_turn_in_ = std::max(layers_to_turn_in_, form.size.y);
        if (!form.fits_walls(room_)) continue;
        level_placements_ += (room_.width - form.size.x + 1) * (room_.depth - form.size.z + 1);
    }
}

void MoveTable::add_arrivals(bool kicks) {
    arrivals_.resize(orientations());
    for (int from = 0; from < orientations(); ++from) {
        for (const Command command : turn_commands) {
            const Transition* const turn = shape_->orientations[from].transition(command);
            if (turn != nullptr && turn->orientation != from) add_arrival(from, *turn, kicks);
        }
    }
}

void MoveTable::add_arrival(int from, const Transition& turn, bool kicks) {
    const Box before = shape_->orientations[from].box;
    const Box after = shape_->orientations[turn.orientation].box;
    const Cell room{room_.width, room_.ceiling(), room_.depth};
    const Cell spare_before = room - before.size();
    const Cell spare_after = room - after.size();
    Arrival arrival{from};
    int highest = before.size().y;  // Of the piece before the turn, and after each try so far.
    const auto add = [&](const Kick& kick) {
        const Cell shift = after.low - before.low + kick.shift;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            if (std::min(spare_before[axis], spare_after[axis]) < 0) return;
            if (shift[axis] < -spare_before[axis] || shift[axis] > spare_after[axis]) return;
        }
        arrival.tries.push_back({shift.x, shift.z, std::max(0, shift.y), std::max(0, -shift.y), kick.open_air_only});
        deepest_turn_ = std::max(deepest_turn_, -shift.y);
        longest_kick_ = {std::max(longest_kick_.x, std::abs(shift.x)), std::max(longest_kick_.y, std::abs(shift.y)),
                         std::max(longest_kick_.z, std::abs(shift.z))};
        highest = std::max(highest, shift.y + after.size().y);
        layers_to_turn_in_ = std::max(layers_to_turn_in_, highest - shift.y - 1);
    };
    add({});
    if (kicks) std::for_each(turn.kicks.begin(), turn.kicks.end(), add);
    if (!arrival.tries.empty()) arrivals_[turn.orientation].push_back(std::move(arrival));
}

// The try that succeeds in the middle of an empty room.
const Try* MoveTable::turn_in_air(const Arrival& arrival, int to, int bottom) const {
    const Cell size = forms_[form_of_[arrival.from]].size;
    const Cell middle{(room_.width - size.x) / 2, bottom, (room_.depth - size.z) / 2};
    const Cell span = forms_[form_of_[to]].size - Cell{1, 1, 1};
    for (const Try& kick : arrival.tries) {
        if (room_.contains(middle + kick.shift()) && room_.contains(middle + kick.shift() + span)) return &kick;
    }
    return nullptr;
}

Airspace MoveTable::airspace_from(Pose start) const {
    Airspace air{flights_from(start), std::vector<int>(forms_.size(), -1), column_layers};
    for (int orientation = 0; orientation < orientations(); ++orientation) {
        const int form = form_of_[orientation];
        if (!forms_[form].fits_walls(room_)) continue;
        const auto [bottom, dip] = air.flights[orientation];
        air.highest_top[form] = std::max(air.highest_top[form], dip);
        air.ample_top = std::min({air.ample_top, dip, bottom + 1 - deepest_turn_});
    }
    return air;
}

std::vector<Airspace::Flight> MoveTable::flights_from(Pose start) const {
    std::vector<Airspace::Flight> air(orientations());
    air[start.orientation] = {corner(start).y, corner(start).y};
    const auto arrive = [&](const Arrival& arrival, int to) {
        const Airspace::Flight from = air[arrival.from];
        for (int bottom = from.bottom; bottom >= std::max(0, from.bottom - layers_to_duck); --bottom) {
            const Try* const kick = turn_in_air(arrival, to, bottom);
            if (kick == nullptr) continue;
            const int after = bottom + kick->shift().y;
            const Airspace::Flight found{after, std::min({from.dip, bottom, after})};
            if (std::pair(found.dip, found.bottom) <= std::pair(air[to].dip, air[to].bottom)) return false;
            air[to] = found;
            return true;
        }
        return false;
    };
    for (bool gained = true; gained;) {
        gained = false;
        for (int to = 0; to < orientations(); ++to) {
            for (const Arrival& arrival : arrivals_[to]) gained = arrive(arrival, to) || gained;
        }
    }
    return air;
}

}  // namespace roomfall::bot
