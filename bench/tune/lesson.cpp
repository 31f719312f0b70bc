#include "lesson.hpp"

#include "formats/rules_file.hpp"

namespace roomfall::tune {
namespace {

Rules in_room(std::string_view preset, RoomSize size) {
    Rules rules = formats::find_preset(preset)->rules;
    rules.size = size;
    return rules;
}

Lesson one_deep(bot::Reach reach) {
    Lesson lesson{.rules = in_room("standard-2d", {10, 1, 11, 4}),
                  .positions = 250'000,
                  .reaches = {reach},
                  .discount = 0.1,
                  .height_share = 0.01,
                  .layer_risk = 2};
    lesson.rules.top_out = TopOut::Layer;
    return lesson;
}

Lesson wide(Rules rules, std::int64_t positions, double height_share, double layer_risk) {
    return {.rules = std::move(rules),
            .positions = positions,
            .height_share = height_share,
            .layer_risk = layer_risk,
            .pieces_tried = 4,
            .too_many_holes = 2,
            .most_tilt = 0.5};
}

Lesson narrow_flat() {
    return {.rules = in_room("pit-flat", {3, 3, 6, 0}),
            .positions = 500'000,
            .reaches = {bot::Reach::Tucks, bot::Reach::Drops},
            .discount = 0.15,
            .height_share = 0.02,
            .layer_risk = 2,
            .rivals = 2,
            .rival_blur = 3000,
            .slip_percent = 20,
            .level_share = 0.5};
}

Lesson narrow_solid() {
    return {.rules = in_room("pit-soma", {3, 3, 6, 0}),
            .positions = 1'800'000,
            .reaches = {bot::Reach::Tucks, bot::Reach::Drops},
            .discount = 0.08,
            .height_share = 0.01,
            .layer_risk = 1.5,
            .rivals = 2,
            .rival_blur = 2000,
            .slip_percent = 10,
            .level_share = 0.5};
}

Lesson narrow_wild() {
    return {.rules = in_room("pit-wild", {3, 3, 18, 0}),
            .positions = 9'000'000,
            .reaches = {bot::Reach::Tucks, bot::Reach::Drops},
            .discount = 0.025,
            .height_share = 0.002,
            .layer_risk = 0.5,
            .pieces_tried = 2,
            .rivals = 2,
            .rival_blur = 350,
            .slip_percent = 10,
            .most_tilt = 0.3,
            .level_share = 0.5,
            .rate = 0.8};
}

}  // namespace

Lesson lesson_for(bot::Family family) {
    switch (family) {
        case bot::Family::OneDeep: return one_deep(bot::Reach::Tucks);
        case bot::Family::OneDeepStraight: return one_deep(bot::Reach::Drops);
        case bot::Family::Lines: return wide(in_room("room", {8, 4, 8, 0}), 14'000, 0.03, 2);
        case bot::Family::Crosses: return wide(in_room("cross", {6, 6, 7, 0}), 14'000, 0.05, 2);
        case bot::Family::Planes: return wide(in_room("pit-wild", {5, 5, 10, 0}), 50'000, 0.04, 1.5);
        case bot::Family::NarrowFlat: return narrow_flat();
        case bot::Family::NarrowSolid: return narrow_solid();
        case bot::Family::NarrowWild: return narrow_wild();
    }
    return {};
}

}  // namespace roomfall::tune
