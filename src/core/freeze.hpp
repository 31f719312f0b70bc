#pragma once

#include <algorithm>

#include "core/rules.hpp"

namespace roomfall {

// Erasing charges a Freeze. While one lasts, pieces do not fall and nothing is erased; then all goes at once.
struct Freeze {
    int charge = 0;  // In cubes.
    int pieces_left = 0;
    int ticks_left = 0;

    bool on() const { return pieces_left > 0; }
    bool charged(const Rules& rules) const { return rules.has_freeze() && charge >= rules.freeze_cubes; }

    void add_charge(int cubes, const Rules& rules) { charge += std::min(cubes, rules.freeze_cubes - charge); }
    void start(const Rules& rules) { *this = {0, rules.freeze_pieces, rules.freeze_seconds * ticks_per_second}; }

    friend bool operator==(Freeze, Freeze) = default;
};

}  // namespace roomfall
