#pragma once

#include <optional>
#include <string>

#include "core/tally.hpp"
#include "formats/field.hpp"
#include "formats/occasion.hpp"

namespace roomfall::formats {

// "Beat my time on these pieces": the key "challenge" of a script or of a saved game. It is only a claim, which is
// shown and never ranked.
struct Challenge {
    std::string player;
    Score score = 0;
    std::optional<Tick> ticks;  // In place of the score, where the shortest win is best.
    Occasion occasion;          // The daily game or the stage that it was.

    friend bool operator==(const Challenge&, const Challenge&) = default;
};

// None if the key is absent.
std::optional<Challenge> read_challenge(const Field& table);
Value challenge_value(const Challenge& challenge);

}  // namespace roomfall::formats
