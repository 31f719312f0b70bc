#include "ui/touch/touch_deck.hpp"

#include <algorithm>

#include "ui/touch/touch_icons.hpp"

namespace roomfall::ui {
namespace {

using input::Action;
using input::Layout;

constexpr float largest_key = 62;  // Points. The rest are in keys.
constexpr float deck_margin = 0.15F;
constexpr float deck_foot = 0.3F;  // Clear of the strip in which a phone takes swipes for itself.
constexpr float near_miss = 0.45F;
constexpr float slide_margin = 0.2F;

float distance_to(Rect box, vec2 at) { return glm::distance(at, glm::clamp(at, box.low, box.high)); }

constexpr bool moves(Action action) { return action <= Action::MoveToward; }

}  // namespace

TouchDeck::TouchDeck(Rect area, float pixels_a_point, Wants wants) : area_(area), rest_(area), layout_(wants.layout) {
    const bool upright = area.size().x < area.size().y;
    const vec2 fit = area.size() / (upright ? vec2(7.6F, 12) : vec2(15.5F, 6));
    unit_ = std::min({fit.x, fit.y, largest_key * pixels_a_point});
    const vec2 left(area.low.x + deck_margin * unit_, area.high.y - deck_foot * unit_);
    const vec2 right(area.high.x - (deck_margin + 3) * unit_, left.y);
    add_moves(left);
    add_turns(right, wants.half_turn);

    const Action soft_drop = layout_ == Layout::Flat ? Action::FlatSoftDrop : Action::SoftDrop;
    if (upright) {
        const vec2 middle(area.centre().x - unit_ / 2, left.y);
        add(Action::Pause, middle, {0, -3}, {1, 0.85F});
        if (wants.hold) add(Action::Hold, middle, {0, -2});
        if (layout_ == Layout::Deep) add(soft_drop, middle, {0, -1});
        // Where a thumb on its way to another key does not pass.
        if (wants.freeze && layout_ == Layout::Deep) add(Action::Freeze, left, {0, -3}, {0.9F, 0.9F});
        if (wants.freeze && layout_ == Layout::Flat) add(Action::Freeze, middle, {0, -1});
        rest_.high.y = std::round(left.y - (3 + deck_margin) * unit_);
        if (wants.legend) {
            legend_ = {{area.low.x, rest_.high.y - std::round(0.3F * unit_)}, {area.high.x, rest_.high.y}};
            rest_.high.y = legend_.low.y;
        }
    } else {
        add(Action::Pause, {right.x, area.low.y}, {2, deck_margin}, {1, 0.85F});
        if (wants.hold) add(Action::Hold, right, {0, -4.2F}, {wants.freeze ? 1.5F : 3, 0.9F});
        if (wants.freeze) add(Action::Freeze, right, {1.5F, -4.2F}, {1.5F, 0.9F});
        if (layout_ == Layout::Deep) add(soft_drop, left, {0, -4.2F}, {3, 0.9F});
        rest_.low.x = std::round(left.x + 3 * unit_);
        rest_.high.x = std::round(right.x);
        if (wants.legend) legend_ = {area.low + 2 * deck_margin * unit_, {rest_.low.x, left.y - 4.3F * unit_}};
    }
}

void TouchDeck::add(Action action, vec2 origin, vec2 low, vec2 size) {
    keys_.push_back({action, {glm::round(origin + low * unit_), glm::round(origin + (low + size) * unit_)}});
}

void TouchDeck::add_moves(vec2 foot) {
    if (layout_ == Layout::Flat) {
        add(Action::MoveLeft, foot, {0, -3}, {1.5F, 1.9F});
        add(Action::MoveRight, foot, {1.5F, -3}, {1.5F, 1.9F});
        add(Action::FlatSoftDrop, foot, {0, -1}, {3, 1});
    } else {
        add(Action::MoveLeft, foot, {0, -2});
        add(Action::MoveRight, foot, {2, -2});
        add(Action::MoveAway, foot, {1, -3});
        add(Action::MoveToward, foot, {1, -1});
    }
}

void TouchDeck::add_turns(vec2 foot, bool half_turn) {
    if (layout_ == Layout::Flat && half_turn) {
        add(Action::FlatHalfTurn, foot, {0, -3}, {3, 0.7F});
        add(Action::FlatTurnLeft, foot, {0, -2.3F}, {1.5F, 1.3F});
        add(Action::FlatTurnRight, foot, {1.5F, -2.3F}, {1.5F, 1.3F});
    } else if (layout_ == Layout::Flat) {
        add(Action::FlatTurnLeft, foot, {0, -3}, {1.5F, 1.9F});
        add(Action::FlatTurnRight, foot, {1.5F, -3}, {1.5F, 1.9F});
    } else {
        // As on the keyboard: a column for each axis.
        for (int i = 0; i < 6; ++i) {
            const auto turn = static_cast<Action>(static_cast<int>(Action::TipAway) + i);
            add(turn, foot, scene::ivec2(i / 2, i % 2 - 3));
        }
    }
    add(Action::HardDrop, foot, {0, -0.9F}, {3, 0.9F});
}

std::optional<Action> TouchDeck::key_at(vec2 at) const {
    std::optional<Action> nearest;
    float least = near_miss * unit_;
    for (const Key& key : keys_) {
        const float distance = distance_to(key.box, at);
        const bool exact =
            key.action == Action::HardDrop || key.action == Action::Pause || key.action == Action::Freeze;
        if (distance >= least || (exact && distance > 0)) continue;
        least = distance;
        nearest = key.action;
    }
    return nearest;
}

Action TouchDeck::slid_to(vec2 at, Action held) const {
    Action nearest = held;
    float least = 1e9F;
    for (const Key& key : keys_) {
        const float distance = distance_to(key.box, at) - (key.action == held ? slide_margin * unit_ : 0);
        if (!moves(held) || !moves(key.action) || distance >= least) continue;
        least = distance;
        nearest = key.action;
    }
    return nearest;
}

void TouchDeck::draw_legend(Canvas& canvas) const {
    const std::string words =
        canvas.gui().tr(layout_ == Layout::Flat ? "Drag to move, tap to turn, flick down to drop or up to hold."_t
                                                : "Drag to orbit, pinch to zoom, tap a cell to move there."_t);
    if (legend_.size().y > unit_ / 2) return canvas.wrapped(legend_, words, Font::Small, colours::quiet);
    canvas.text(legend_.centre(), words, {Font::Small, colours::quiet, anchor::centre, legend_.size().x});
}

void TouchDeck::draw(Gui& gui, std::span<const Action> held, bool freeze_works) const {
    Canvas canvas = Canvas::hud(gui);
    if (rest_.high.y < area_.high.y) canvas.box({{area_.low.x, rest_.high.y}, area_.high}, colours::pane);
    if (!legend_.empty()) draw_legend(canvas);
    for (const Key& key : keys_) {
        const Rect face = key.box.grown(-std::round(unit_ * 0.04F));
        const bool down = std::find(held.begin(), held.end(), key.action) != held.end();
        const bool lit = key.action == Action::HardDrop || (key.action == Action::Freeze && freeze_works);
        const Rgba resting = faded(lit ? colours::chosen : colours::field, 0.85F);
        canvas.box(face, down ? Rgba(78, 140, 230, 255) : resting, unit_ * 0.2F);
        draw_touch_icon(canvas, key.action, face, unit_);
        gui.name("Touch " + std::string(input::name_of(key.action)), face);
    }
}

}  // namespace roomfall::ui
