#include "ui/touch/touch_icons.hpp"

#include <numbers>
#include <vector>

namespace roomfall::ui {
namespace {

using input::Action;

// An arrow along an ellipse round a cube. It passes through `middle` toward `ahead`; both are in keys.
void draw_turn(Canvas& canvas, vec2 centre, float unit, vec2 middle, vec2 ahead, Rgba colour) {
    const auto point = [&](float angle) {
        return centre + (middle * std::cos(angle) + ahead * std::sin(angle)) * unit;
    };
    canvas.box(Rect{centre, centre}.grown(unit * 0.075F), colours::quiet, unit * 0.02F);
    // A flat ellipse turns too sharply at its end to carry an arrowhead there.
    const bool round = glm::length(middle) > 0.9F * glm::length(ahead);
    const float first = -2.3F;
    const float last = round ? 1.75F : 0.75F;
    std::vector<vec2> points;
    for (int i = 0; i <= 20; ++i) points.push_back(point(glm::mix(first, last, static_cast<float>(i) / 20)));
    canvas.path(points, colour, unit * 0.045F);
    canvas.arrowhead(point(last), glm::normalize(point(last + 0.05F) - point(last - 0.05F)), unit * 0.11F, colour);
}

// Two chevrons, over a floor if the piece is to land.
void draw_fall(Canvas& canvas, vec2 centre, float unit, bool lands) {
    const auto chevron = [&](float y) {
        canvas.path(std::array{centre + vec2(-0.14F, y - 0.11F) * unit, centre + vec2(0, y) * unit,
                               centre + vec2(0.14F, y - 0.11F) * unit},
                    colours::text, unit * 0.05F);
    };
    chevron(lands ? -0.06F : 0);
    chevron(lands ? 0.08F : 0.14F);
    if (lands) canvas.box({centre + vec2(-0.17F, 0.15F) * unit, centre + vec2(0.17F, 0.2F) * unit}, colours::text);
}

void draw_swap(Canvas& canvas, vec2 centre, float unit) {
    for (const float side : {-1.F, 1.F}) {
        const vec2 tip = centre + vec2(0.12F, -0.09F) * side * unit;
        canvas.path(std::array{tip - vec2(0.3F * side * unit, 0), tip}, colours::text, unit * 0.045F);
        canvas.arrowhead(tip, {side, 0}, unit * 0.09F, colours::text);
    }
}

void draw_flake(Canvas& canvas, vec2 centre, float unit) {
    for (int arm = 0; arm < 3; ++arm) {
        const float angle = static_cast<float>(arm) * std::numbers::pi_v<float> / 3;
        const vec2 reach = vec2(std::sin(angle), std::cos(angle)) * unit * 0.19F;
        canvas.path(std::array{centre - reach, centre + reach}, scene::rgba(scene::ink::ice), unit * 0.045F);
    }
}

void draw_picture(Canvas& canvas, Action action, vec2 at, float unit) {
    const auto arrow = [&](vec2 direction) {
        canvas.arrowhead(at - direction * unit * 0.03F, direction, unit * 0.2F, colours::text);
    };
    constexpr float wide = 0.31F;
    constexpr float tall = 0.24F;
    constexpr float thin = 0.17F;
    constexpr float wheel = 0.2F;
    // The colours are those of the turn guide.
    switch (action) {
        case Action::MoveLeft: return arrow({-1, 0});
        case Action::MoveRight: return arrow({1, 0});
        case Action::MoveAway: return arrow({0, -1});
        case Action::MoveToward: return arrow({0, 1});
        case Action::TipAway: return draw_turn(canvas, at, unit, {thin, 0}, {0, -tall}, colours::gold);
        case Action::TipToward: return draw_turn(canvas, at, unit, {thin, 0}, {0, tall}, colours::gold);
        case Action::SpinLeft: return draw_turn(canvas, at, unit, {0, thin}, {-wide, 0}, colours::good);
        case Action::SpinRight: return draw_turn(canvas, at, unit, {0, thin}, {wide, 0}, colours::good);
        case Action::RollLeft: return draw_turn(canvas, at, unit, {0, -wheel}, {-wheel, 0}, colours::accent);
        case Action::RollRight: return draw_turn(canvas, at, unit, {0, -wheel}, {wheel, 0}, colours::accent);
        case Action::FlatTurnLeft: return draw_picture(canvas, Action::RollLeft, at, unit * 1.6F);
        case Action::FlatTurnRight: return draw_picture(canvas, Action::RollRight, at, unit * 1.6F);
        case Action::HalfTip: return draw_picture(canvas, Action::TipAway, at, unit);
        case Action::HalfSpin: return draw_picture(canvas, Action::SpinRight, at, unit);
        case Action::HalfRoll:
        case Action::FlatHalfTurn: return draw_picture(canvas, Action::RollRight, at, unit);
        case Action::Freeze: return draw_flake(canvas, at, unit);
        case Action::Hold: return draw_swap(canvas, at, unit);
        case Action::Pause:
            for (const float x : {-0.12F, 0.04F})
                canvas.box({at + vec2(x, -0.15F) * unit, at + vec2(x + 0.08F, 0.15F) * unit}, colours::quiet);
            return;
        default: return draw_fall(canvas, at, unit, action == Action::HardDrop);
    }
}

Phrase word_on(Action action) {
    switch (action) {
        case Action::TipAway:
        case Action::TipToward: return "Tip"_t;
        case Action::SpinLeft:
        case Action::SpinRight: return "Spin"_t;
        case Action::RollLeft:
        case Action::RollRight: return "Roll"_t;
        case Action::SoftDrop:
        case Action::FlatSoftDrop: return "Soft drop"_t;
        case Action::HardDrop: return "Drop"_t;
        case Action::Hold: return "Hold"_t;
        case Action::Freeze: return "Freeze"_t;
        default: return is_half_turn(action) ? "Twice"_t : Phrase{};
    }
}

}  // namespace

void draw_touch_icon(Canvas& canvas, Action action, Rect face, float unit) {
    const bool cramped = action == Action::SoftDrop && face.size().x < 2 * unit;
    const std::string word = canvas.gui().tr(cramped ? "Down"_t : word_on(action));
    const bool beside = face.size().x > 2 * face.size().y;
    const Font font = !beside ? Font::Small : action == Action::HardDrop ? Font::Bold : Font::Body;
    const vec2 size = canvas.measure(word, font);
    const float picture_width = beside ? unit * 0.7F : 0;
    vec2 at = face.centre();
    if (!word.empty() && size.x + picture_width < face.size().x) {
        at -= beside ? vec2(size.x / 2, 0) : vec2(0, unit * 0.12F);
        if (beside) {
            canvas.text(at + vec2(picture_width / 2, 0), word, {font, colours::text, anchor::left});
        } else {
            canvas.text({at.x, face.high.y}, word, {font, colours::quiet, anchor::bottom});
        }
    }
    draw_picture(canvas, action, at, unit);
}

}  // namespace roomfall::ui
