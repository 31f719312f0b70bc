#include "render/colour_tree.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <queue>
#include <span>

namespace roomfall::render {
namespace {

struct ColourGroup {
    std::span<Rgb> colours;
    int node = 0;
    glm::dvec3 mean{0};
    int widest = 0;     // Its most varied channel.
    double spread = 0;  // The mean colour_distance from the mean.
    double urgency = 0;

    ColourGroup(std::span<Rgb> its_colours, int its_node) : colours(its_colours), node(its_node) {
        glm::dvec3 squares(0);
        for (const Rgb colour : colours) {
            mean += glm::dvec3(colour);
            squares += glm::dvec3(colour * colour);
        }
        const auto count = static_cast<double>(colours.size());
        mean /= count;
        const glm::dvec3 variance = (squares / count - mean * mean) * glm::dvec3(0.75, 1, 0.5);
        for (const int channel : {1, 2}) widest = variance[channel] > variance[widest] ? channel : widest;
        spread = variance.r + variance.g + variance.b;
        // Less than in proportion to the count, or a few bright sparks would share one dull colour.
        urgency = spread * std::pow(count, 0.75);
    }

    // One of its own, so that some pixel is always matched exactly. The mean of a few may be no use to any of them.
    Rgb most_typical() const {
        const Rgb middle(glm::round(mean));
        return *std::min_element(colours.begin(), colours.end(),
                                 [&](Rgb a, Rgb b) { return colour_distance(a, middle) < colour_distance(b, middle); });
    }

    friend bool operator<(const ColourGroup& a, const ColourGroup& b) { return a.urgency < b.urgency; }
};

}  // namespace

ColourTree::ColourTree(std::vector<Rgb> samples, int most, int near_enough) {
    assert(!samples.empty() && near_enough > 0);
    std::priority_queue<ColourGroup> groups;
    groups.emplace(samples, 0);
    while (!groups.empty()) {
        const ColourGroup group = groups.top();
        const bool full = std::ssize(palette_) + std::ssize(groups) >= most;
        groups.pop();
        if (full || group.spread <= near_enough) {
            nodes_[group.node].value = static_cast<int>(palette_.size());
            palette_.push_back(group.most_typical());
            continue;
        }
        // The channel varies, so there are colours on both sides of its mean.
        const Node cut{static_cast<int>(nodes_.size()), group.widest, static_cast<int>(group.mean[group.widest])};
        const auto upper = std::partition(group.colours.begin(), group.colours.end(),
                                          [&](Rgb colour) { return colour[cut.channel] <= cut.value; });
        nodes_[group.node] = cut;
        nodes_.resize(nodes_.size() + 2);
        const auto lower_count = static_cast<std::size_t>(upper - group.colours.begin());
        groups.emplace(group.colours.first(lower_count), cut.children);
        groups.emplace(group.colours.subspan(lower_count), cut.children + 1);
    }
}

int ColourTree::good_entry_for(Rgb colour) const {
    constexpr int plainly_off = 64;
    int best = entry_for(colour);
    int least = colour_distance(colour, palette_[best]);
    if (least < plainly_off) return best;
    for (int entry = 0; entry < std::ssize(palette_); ++entry) {
        const int distance = colour_distance(colour, palette_[entry]);
        if (distance >= least) continue;
        least = distance;
        best = entry;
    }
    return best;
}

}  // namespace roomfall::render
