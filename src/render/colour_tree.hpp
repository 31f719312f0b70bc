#pragma once

#include <vector>

#include "scene/maths.hpp"

namespace roomfall::render {

using Rgb = glm::ivec3;

// Squared, and in levels of green, which the eye tells apart best.
inline int colour_distance(Rgb a, Rgb b) {
    const Rgb gap = a - b;
    return (3 * gap.r * gap.r + 4 * gap.g * gap.g + 2 * gap.b * gap.b) / 4;
}

// A palette for some colours, made by cutting their most varied group in two, again and again. The cuts are kept as
// a k-d tree, so finding a colour's entry takes about eight comparisons. Unlike a histogram it keeps all eight bits of
// a channel, which a dark sky needs.
class ColourTree {
public:
    // There must be a sample. Cutting stops at `most` entries, or once no group strays from its mean by more than
    // `near_enough` on average, which is a colour_distance.
    ColourTree(std::vector<Rgb> samples, int most, int near_enough);

    const std::vector<Rgb>& palette() const { return palette_; }
    // Of the group that it falls in: the nearest, or close to that.
    int entry_for(Rgb colour) const {
        const Node* node = nodes_.data();
        while (node->children != 0) node = &nodes_[node->children + (colour[node->channel] > node->value ? 1 : 0)];
        return node->value;
    }
    // That one if it is near, and otherwise the nearest of all: a rare colour may fall in a group that is unlike it.
    int good_entry_for(Rgb colour) const;

private:
    struct Node {
        int children = 0;  // The place of the first of two; 0 in a leaf.
        int channel = 0;
        int value = 0;  // The highest level in the first child. In a leaf, its entry.
    };

    std::vector<Node> nodes_{1};
    std::vector<Rgb> palette_;
};

}  // namespace roomfall::render
