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
        if (!form.fits_walls(room_)) continue;
        level_placements_ += (room_.width - form.size.x + 1) * (room_.depth - form.size.z + 1);
    }
}

void MoveTable::add_arrivals(bool kicks) {
    arrivals_.resize(orientations());
    for (int from = 0; from < orientations(); ++from) {
        const Orientation& before = shape_->orientations[from];
        for (const Command command : turn_commands) {
            const Transition* const turn = before.transition(command);
            if (turn == nullptr || turn->orientation == from) continue;
            const Cell in_place = shape_->orientations[turn->orientation].box.low - before.box.low;
            Arrival arrival{from, {Kick{in_place}}};
            if (kicks) {
                for (const Kick& kick : turn->kicks)
                    arrival.tries.push_back({in_place + kick.shift, kick.open_air_only});
            }
            std::erase_if(arrival.tries, [](const Kick& kick) { return std::abs(kick.shift.y) >= column_layers; });
            for (const Kick& kick : arrival.tries) deepest_turn_ = std::max(deepest_turn_, -kick.shift.y);
            arrivals_[turn->orientation].push_back(std::move(arrival));
        }
    }
}

// The try that succeeds in the middle of an empty room.
const Kick* MoveTable::turn_in_air(const Arrival& arrival, int to, int bottom) const {
    const Cell size = forms_[form_of_[arrival.from]].size;
    const Cell middle{(room_.width - size.x) / 2, bottom, (room_.depth - size.z) / 2};
    const Cell span = forms_[form_of_[to]].size - Cell{1, 1, 1};
    for (const Kick& kick : arrival.tries) {
        if (room_.contains(middle + kick.shift) && room_.contains(middle + kick.shift + span)) return &kick;
    }
    return nullptr;
}

std::vector<Airspace> MoveTable::airspace_from(Pose start) const {
    std::vector<Airspace> air(orientations());
    air[start.orientation] = {corner(start).y, corner(start).y};
    const auto arrive = [&](const Arrival& arrival, int to) {
        const Airspace from = air[arrival.from];
        for (int bottom = from.bottom; bottom >= std::max(0, from.bottom - layers_to_duck); --bottom) {
            const Kick* const kick = turn_in_air(arrival, to, bottom);
            if (kick == nullptr) continue;
            const int after = bottom + kick->shift.y;
            const Airspace found{after, std::min({from.dip, bottom, after})};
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
