#include "render/damage.hpp"

namespace roomfall::render {
namespace {

using scene::Rect;

// Each rectangle costs draw calls of its own, which are worth about this many pixels.
constexpr float rect_cost = 6000;
constexpr std::size_t most_rects = 5;

float area(const Rect& rect) { return rect.size().x * rect.size().y; }

// The pixels that joining two rectangles would paint for nothing.
float waste(const Rect& a, const Rect& b) { return a.overlaps(b) ? -1 : area(a.with(b)) - area(a) - area(b); }

}  // namespace

void Damage::add(Rect rect) {
    rect = Rect{glm::floor(rect.low), glm::ceil(rect.high)}.within(window_);
    if (rect.empty()) return;
    while (!rects_.empty()) {
        const auto nearest = std::min_element(rects_.begin(), rects_.end(), [&](const Rect& a, const Rect& b) {
            return waste(rect, a) < waste(rect, b);
        });
        if (waste(rect, *nearest) > rect_cost && rects_.size() < most_rects) break;
        rect = rect.with(*nearest);
        rects_.erase(nearest);
    }
    rects_.push_back(rect);
}

bool Damage::touches(const Rect& rect) const {
    return std::any_of(rects_.begin(), rects_.end(), [&](const Rect& damaged) { return damaged.overlaps(rect); });
}

}  // namespace roomfall::render
