#include "formats/tune.hpp"

#include <fmt/format.h>

namespace roomfall::formats {
namespace {

constexpr int most_patterns = 16;

// Spaces may part the beats.
void read_pattern(const Field& field, Pattern& pattern, int steps = pattern_steps) {
    if (!field) return;
    pattern = field.text();
    std::erase(pattern, ' ');
    const bool chords = steps == chords_in_a_progression;
    if (std::ssize(pattern) != steps || pattern.find_first_not_of(chords ? "1234567" : "123456789.") != Pattern::npos)
        field.refuse(fmt::format("must have {} steps, each a digit from 1 to {}", steps, chords ? "7" : "9 or a dot"));
}

void read_patterns(const Field& field, std::vector<Pattern>& patterns, int steps) {
    if (!field) return;
    patterns.clear();
    field.for_each(most_patterns, [&](const Field& item) { read_pattern(item, patterns.emplace_back(), steps); });
    if (patterns.empty()) field.refuse("must not be empty");
}

}  // namespace

void read_tune(const Field& table, Tune& tune) {
    table.allow_keys(name_table("key", "scale", "tempo", "swing", "lead", "second", "progressions", "themes", "bass",
                                "arpeggio", "kick", "snare", "hat"));
    constexpr auto keys = name_table("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B");
    if (const auto key = table["key"].choice("key", keys)) tune.key = static_cast<int>(*key);
    table["scale"].read(tune.scale);
    table["tempo"].read(tune.tempo, {50, 180});
    table["swing"].read(tune.swing, {0, 50});
    table["lead"].read(tune.lead);
    table["second"].read(tune.second);
    read_patterns(table["progressions"], tune.progressions, chords_in_a_progression);
    read_patterns(table["themes"], tune.themes, pattern_steps);
    read_pattern(table["bass"], tune.bass);
    read_pattern(table["arpeggio"], tune.arpeggio);
    read_pattern(table["kick"], tune.kick);
    read_pattern(table["snare"], tune.snare);
    read_pattern(table["hat"], tune.hat);
}

}  // namespace roomfall::formats
