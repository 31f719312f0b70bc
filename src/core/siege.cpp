#include "core/siege.hpp"

#include <algorithm>

namespace roomfall {

int attack_of(const Erasure& erasure, int wave, bool dug) {
    const auto units = static_cast<int>(erasure.units.size());
    const Box unit = erasure.units.back().box(erasure.cubes.size());
    const bool whole_layers = unit.size().x * unit.size().z == erasure.cubes.size().columns();
    // In a deep room a line is a small part of a layer.
    const int for_units = !whole_layers ? units / 2 : attack_of_layers(units);
    // Each hole of a holed layer is where two lines meet, so a cross there is no feat.
    const int for_cross = erasure.has_cross() && !dug ? 1 : 0;
    return for_units + for_cross + wave - 1;
}

void Siege::threaten(int layers, Tick now) {
    // More than the tallest room holds could change nothing.
    due_at_.insert(due_at_.end(), std::min(layers, column_layers - threatening()), now + warning_ticks);
}

event::Answered Siege::answer(int attack) {
    const int cancelled = std::min(std::max(attack, 1), threatening());
    const int sent = std::max(0, attack - cancelled);
    due_at_.erase(due_at_.begin(), due_at_.begin() + cancelled);
    sent_ += sent;
    return {cancelled, sent};
}

int Siege::take_due(Tick now) {
    const int layers = std::min(due(now), most_rising);
    due_at_.erase(due_at_.begin(), due_at_.begin() + layers);
    return layers;
}

int Siege::due(Tick now) const {
    return static_cast<int>(std::upper_bound(due_at_.begin(), due_at_.end(), now) - due_at_.begin());
}

}  // namespace roomfall
