#pragma once

#include <string>
#include <vector>

#include "formats/field.hpp"
#include "formats/names.hpp"

namespace roomfall::formats {

enum class Scale : std::uint8_t { Major, Lydian, Mixolydian, Dorian, Minor };
enum class Instrument : std::uint8_t { Keys, Pluck, Flute, Reed, Bell, Marimba };

template <>
inline constexpr auto names_of<Scale> = name_table("major", "lydian", "mixolydian", "dorian", "minor");
template <>
inline constexpr auto names_of<Instrument> = name_table("keys", "pluck", "flute", "reed", "bell", "marimba");

// A character for each step: a digit for a note, or a dot for none.
using Pattern = std::string;
inline constexpr int pattern_steps = 16;
inline constexpr int chords_in_a_progression = 4;

// The [music] table of a world: the material that a piece without end is composed from.
struct Tune {
    int key = 0;  // Semitones above C.
    Scale scale = Scale::Major;
    int tempo = 100;  // Beats a minute.
    int swing = 0;    // The percentage of a step by which every second one is late.
    Instrument lead = Instrument::Keys;
    Instrument second = Instrument::Keys;

    std::vector<Pattern> progressions;  // The chords' roots, as degrees of the scale.
    std::vector<Pattern> themes;        // Two bars, in degrees of the scale.
    // One bar each, in degrees from the chord's root.
    Pattern bass;
    Pattern arpeggio;
    // One bar each. The digit is how hard it is struck.
    Pattern kick;
    Pattern snare;
    Pattern hat;

    friend bool operator==(const Tune&, const Tune&) = default;
};

// Changes what `table` gives.
void read_tune(const Field& table, Tune& tune);

}  // namespace roomfall::formats
