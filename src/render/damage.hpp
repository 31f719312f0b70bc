#pragma once

#include <algorithm>
#include <vector>

#include "scene/maths.hpp"

namespace roomfall::render {

// The parts of the window that must be painted again: a few rectangles of whole pixels that do not overlap.
class Damage {
public:
    explicit Damage(scene::Rect window) : window_(window) {}

    void add(scene::Rect rect);
    void add_all() { rects_ = {window_}; }

    // Adds wherever two lists, each drawn in order, could give different pixels. bounds(item) is what an item covers.
    template <typename Item, typename Bounds>
    void add_changes(const std::vector<Item>& before, const std::vector<Item>& after, const Bounds& bounds) {
        auto [old_item, new_item] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
        const auto [old_tail, new_tail] = std::mismatch(before.rbegin(), std::make_reverse_iterator(old_item),
                                                        after.rbegin(), std::make_reverse_iterator(new_item));
        while (!all() && (old_item != old_tail.base() || new_item != new_tail.base())) {
            const Item* was = old_item != old_tail.base() ? &*old_item++ : nullptr;
            const Item* is = new_item != new_tail.base() ? &*new_item++ : nullptr;
            if (was != nullptr && is != nullptr && *was == *is) continue;
            if (was != nullptr) add(bounds(*was));
            if (is != nullptr) add(bounds(*is));
        }
    }

    const std::vector<scene::Rect>& rects() const { return rects_; }
    bool all() const { return rects_.size() == 1 && rects_.front() == window_; }
    bool touches(const scene::Rect& rect) const;

private:
    scene::Rect window_;
    std::vector<scene::Rect> rects_;
};

}  // namespace roomfall::render
