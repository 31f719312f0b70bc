#include "bot/surface.hpp"

#include <algorithm>
#include <utility>

namespace roomfall::bot {
namespace {

constexpr int wall_height = 2 * column_layers + 1;
constexpr int steepest = 3;

// By a neighbour's height, less the column's own, plus column_layers.
constexpr auto step_kind = [] {
    std::array<std::uint8_t, wall_height + column_layers + 1> kinds{};
    for (int step = -column_layers; step <= wall_height; ++step) {
        const int kind =
            step > column_layers ? feature::step_kinds - 1 : std::clamp(step, -steepest, steepest) + steepest;
        kinds[step + column_layers] = static_cast<std::uint8_t>(kind);
    }
    return kinds;
}();

constexpr int level(int count) { return std::clamp(count, 0, feature::levels - 1); }

// Whether a piece of three by three would appear over this place along a side.
constexpr bool in_the_middle(int place, int side) { return place >= (side - 3) / 2 && place <= (side + 1) / 2; }

struct WeightedSum {
    const Weight* weights;
    Risk sum = 0;

    void operator()(int feature, int times = 1) { sum += weights[feature] * times; }
    Risk take() { return std::exchange(sum, 0); }
};

}  // namespace

Surface::Surface(const Model& model, RoomSize room, int usable_height, KillModes kill)
    : weights_(model.weights.data()),
      room_(room),
      usable_height_(usable_height),
      kill_(kill),
      stride_(room.width + 4),
      stacks_(stride_ * (room.depth + 2), Stack{.height = wall_height}) {
    const std::array<Cell, 4> steps = pattern_steps(room);
    for (int i = 0; i < 4; ++i) neighbours_[i] = steps[i].z * stride_ + steps[i].x;
    if (kill.z && !kill.x) std::rotate(neighbours_.begin(), neighbours_.begin() + 2, neighbours_.end());
    for (int z = 0; z < room.depth; ++z) {
        for (int x = 0; x < room.width; ++x) {
            const bool spawn = in_the_middle(x, room.width) && in_the_middle(z, room.depth);
            stacks_[index(x, z)].room_feature = spawn ? feature::room_at_spawn : feature::room_at_side;
        }
    }
}

template <typename Add>
[[gnu::always_inline]] inline void Surface::own_features(const Stack& stack, Add& add) const {
    add(stack.room_feature + level(usable_height_ - stack.height));
    if (stack.holes == 0) return;
    add(feature::hole, cube_count(stack.holes));
    add(feature::roof, cube_count(stack.cubes & stack.holes << 1));
    add(feature::cover + level(stack.height - stack_height(stack.holes) - 1));
    add(feature::buried, cube_count(stack.cubes >> lowest_layer(stack.holes)));
}

template <typename Add>
[[gnu::always_inline]] inline void Surface::pattern_features(const Stack& stack, Add& add) const {
    const auto neighbour = [&](int i) -> const Stack& { return (&stack)[neighbours_[i]]; };
    const auto step = [&](int i) { return neighbour(i).height - stack.height; };
    const auto kind = [&](int i) { return step_kind[step(i) + column_layers]; };
    const int along = kind(0) * feature::step_kinds + kind(1);
    const int across = kind(2) * feature::step_kinds + kind(3);
    add(feature::steps_along + along);
    add(feature::steps_across + across);
    add(feature::pattern + along * feature::step_pairs + across);

    const int touching = room_.one_deep() ? 2 : 4;
    const int lowest = std::min(std::min(step(0), step(1)), std::min(step(touching - 2), step(touching - 1)));
    add(feature::well, std::max(0, lowest - steepest));
    if (lowest < -steepest) {
        for (int i = 0; i < touching; ++i) add(feature::cliff, std::max(0, -step(i) - steepest));
    }
    if (stack.holes == 0) return;
    const auto sides = [&](int first, Column Stack::*nodes) {
        return cube_count(stack.holes & neighbour(first).*nodes) +
               cube_count(stack.holes & neighbour(first + 1).*nodes);
    };
    add(feature::hole_by_hole, sides(0, &Stack::holes) + (room_.one_deep() ? 0 : sides(2, &Stack::holes)));
    add(feature::hole_by_air, sides(0, &Stack::air) + (room_.one_deep() ? 0 : sides(2, &Stack::air)));
}

template <typename Add>
[[gnu::always_inline]] inline void Surface::room_features(const Totals& totals, Add& add) const {
    const auto squared_sum = static_cast<std::uint64_t>(totals.heights) * static_cast<std::uint64_t>(totals.heights);
    add(feature::constant);
    add(feature::height, totals.heights);
    add(feature::spread, totals.squared_heights - static_cast<int>(squared_sum / room_.columns()));
    add(feature::spoilt_unit, totals.spoilt_units);
    add(feature::room_at_top + level(usable_height_ - totals.top));
}

// Of the units that pass over the columns in a box.
int Surface::spoilt_units(Cell low, Cell size) const {
    const auto holes_in = [&](int first, int step, int count) {
        Column holes = 0;
        for (int i = 0; i < count; ++i) holes |= stacks_[first + i * step].holes;
        return holes;
    };
    int units = 0;
    if (kill_.x) {
        for (int z = low.z; z < low.z + size.z; ++z) units += cube_count(holes_in(index(0, z), 1, room_.width));
    }
    if (kill_.z) {
        for (int x = low.x; x < low.x + size.x; ++x) units += cube_count(holes_in(index(x, 0), stride_, room_.depth));
    }
    if (kill_.x || kill_.z) return units;
    Column layers = 0;
    for (int z = 0; z < room_.depth; ++z) layers |= holes_in(index(0, z), 1, room_.width);
    return cube_count(layers);
}

Risk Surface::look_at(const Grid& grid) {
    WeightedSum add{weights_};
    Totals totals;
    Risk risk = 0;
    for (int z = 0; z < room_.depth; ++z) {
        for (int x = 0; x < room_.width; ++x) {
            Stack& stack = stacks_[index(x, z)];
            stack.set(grid.column(x, z));
            totals.heights += stack.height;
            totals.squared_heights += stack.height * stack.height;
            totals.top = std::max(totals.top, stack.height);
            own_features(stack, add);
            risk += stack.own_risk = add.take();
        }
    }
    for (int z = 0; z < room_.depth; ++z) {
        for (int x = 0; x < room_.width; ++x) {
            Stack& stack = stacks_[index(x, z)];
            pattern_features(stack, add);
            risk += stack.pattern_risk = add.take();
        }
    }
    totals.spoilt_units = spoilt_units({}, {room_.width, 0, room_.depth});
    totals_ = totals;
    columns_risk_ = risk;
    room_features(totals, add);
    return risk + add.sum;
}

Risk Surface::risk_with(const Placement& placement) {
    const Form& form = *placement.form;
    const Cell corner = placement.corner;
    Stack* const under_corner = &stacks_[index(corner.x, corner.z)];
    const auto toggle = [&](const Post& post) -> Stack& {
        Stack& stack = under_corner[post.z * stride_ + post.x];
        stack.set(stack.cubes ^ post.cubes << corner.y);
        return stack;
    };

    WeightedSum add{weights_, columns_risk_};
    Totals totals = totals_;
    bool holes_changed = false;
    for (const Post& post : form.posts) {
        const Stack before = under_corner[post.z * stride_ + post.x];
        const Stack& after = toggle(post);
        totals.heights += after.height - before.height;
        totals.squared_heights += after.height * after.height - before.height * before.height;
        holes_changed |= after.holes != before.holes;
        add.sum -= before.own_risk;
        own_features(after, add);
    }
    for (const Cell place : form.rim) {
        const Stack& stack = under_corner[place.z * stride_ + place.x];
        if (stack.height == wall_height) continue;
        add.sum -= stack.pattern_risk;
        pattern_features(stack, add);
    }
    if (holes_changed) totals.spoilt_units += spoilt_units(corner, form.size);
    for (const Post& post : form.posts) toggle(post);
    if (holes_changed)
        totals.spoilt_units -= kill_.x || kill_.z ? spoilt_units(corner, form.size) : totals_.spoilt_units;
    totals.top = std::max(totals.top, corner.y + form.size.y);
    room_features(totals, add);
    return add.sum;
}

std::vector<Sighting> Surface::sightings() const {
    std::vector<Sighting> seen;
    const auto add = [&](int feature, int times = 1) { seen.push_back({feature, times}); };
    for (const Stack& stack : stacks_) {
        if (stack.height == wall_height) continue;
        own_features(stack, add);
        pattern_features(stack, add);
    }
    room_features(totals_, add);
    return seen;
}

}  // namespace roomfall::bot
