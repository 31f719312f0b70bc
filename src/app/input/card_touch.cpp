#include "app/input/card_touch.hpp"

#include "ui/kit/touch_cards.hpp"

namespace roomfall::app {
namespace {

constexpr float glide_half_life = 0.22F;
constexpr float slowest_glide = 60;  // Points a second.

}  // namespace

void CardTouch::point(scene::vec2 at) { gui_.input().push({0, input::PointerMoved{at.x, at.y}}); }

void CardTouch::press(bool down) { gui_.input().push({0, input::PointerButton{input::MouseButton::Left, down}}); }

bool CardTouch::scroll(float pixels) {
    unscrolled_ += pixels;
    const float whole = std::trunc(unscrolled_);
    unscrolled_ -= whole;
    return ui::scroll_at(scrolled_at_, whole);
}

void CardTouch::begin(const TouchTrack& track) {
    if (track_) return;
    track_ = track;
    state_ = State::Resting;
    caught_ = std::abs(std::exchange(glide_, 0)) > 4 * slowest_glide * host_.pixels_a_point();
    scrolled_at_ = track.start();
}

void CardTouch::move(int finger, scene::vec2 to, double time) {
    if (!track_ || track_->finger() != finger) return;
    const scene::vec2 step = track_->move(to, time);
    if (state_ == State::Scrolling) {
        scroll(step.y);
    } else if (state_ == State::Dragging) {
        point(to);
    } else if (track_->strayed()) {
        const scene::vec2 way = to - track_->start();
        state_ = std::abs(way.y) > std::abs(way.x) && scroll(way.y) ? State::Scrolling : State::Dragging;
        if (state_ == State::Scrolling) return point(scene::vec2(-1));
        point(track_->start());
        press(true);
        point(to);
    }
}

void CardTouch::end(int finger, bool cancelled) {
    if (!track_ || track_->finger() != finger) return;
    // A slow tap is a tap too, unless it was held to read a tooltip.
    const bool tapped = state_ == State::Resting || (state_ == State::Hovering && !ui::tooltip_shown());
    if (state_ == State::Scrolling && !cancelled) glide_ = track_->velocity().y;
    if (state_ == State::Dragging) press(false);
    if (tapped && !cancelled && !caught_) {
        point(track_->start());
        press(true);
        press(false);
    }
    track_.reset();
    lifted_ = true;
}

void CardTouch::cancel() {
    if (track_) end(track_->finger(), true);
}

void CardTouch::advance(double now, float seconds) {
    if (track_ && state_ == State::Resting && track_->long_press(now)) {
        state_ = State::Hovering;
        point(track_->start());
    }
    if (lifted_ && !gui_.input().busy()) {
        lifted_ = false;
        if (const auto text = ui::field_under_pointer()) host_.edit_text(*text);
        // Nothing is to look as if a mouse were over it.
        if (!track_ || state_ == State::Resting) point(scene::vec2(-1));
    }
    glide_ *= scene::decay(seconds, glide_half_life);
    if (std::abs(glide_) < slowest_glide * host_.pixels_a_point() || !scroll(glide_ * seconds)) glide_ = 0;
}

void CardTouch::replace_text(const std::u32string& text) {
    if (!gui_.typing()) return;
    ui::GuiInput& keyboard = gui_.input();
    const auto tap = [&](input::Button button) {
        for (const bool down : {true, false}) keyboard.push({0, input::ButtonChange{button, down}});
    };
    keyboard.push({0, input::ButtonChange{input::Button::LeftControl, true}});
    tap(input::key('A'));
    keyboard.push({0, input::ButtonChange{input::Button::LeftControl, false}});
    tap(input::Button::Backspace);
    for (const char32_t character : text) keyboard.push({0, input::TextTyped{character}});
    tap(input::Button::Enter);
}

}  // namespace roomfall::app
