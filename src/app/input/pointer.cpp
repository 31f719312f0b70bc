#include "app/input/pointer.hpp"

#include <utility>

#include "app/navigation/screen.hpp"

namespace roomfall::app {

std::optional<Gesture> Pointer::move(scene::vec2 to, bool covered, float slack) {
    const scene::vec2 from = std::exchange(position_, to);
    // The first report only says where the pointer lay as the window opened under it.
    const bool moved = std::exchange(known_, true) && to != from;
    if (!press_ && !moved) return std::nullopt;
    if (!press_) return Gesture{covered ? Gesture::Kind::Away : Gesture::Kind::Hover, to};
    if (press_->on_card || (!press_->dragging && glm::distance(to, press_->at) < slack)) return std::nullopt;
    const bool began = !std::exchange(press_->dragging, true);
    return Gesture{Gesture::Kind::Drag, to, to - (began ? press_->at : from), press_->button};
}

std::optional<Gesture> Pointer::button(input::PointerButton change, bool covered) {
    if (change.down && !press_) press_ = {change.button, position_, covered};
    if (change.down || !press_ || press_->button != change.button) return std::nullopt;
    const Press press = *std::exchange(press_, std::nullopt);
    if (press.on_card || press.dragging) return std::nullopt;
    return Gesture{Gesture::Kind::Click, press.at, {}, press.button};
}

}  // namespace roomfall::app
