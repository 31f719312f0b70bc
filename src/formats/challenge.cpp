#include "formats/challenge.hpp"

#include <limits>

#include "formats/limits.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"

namespace roomfall::formats {

std::optional<Challenge> read_challenge(const Field& table) {
    if (!table) return std::nullopt;
    table.allow_keys(name_table("name", "score", "ticks", "daily", "stage"));
    Challenge challenge{.player = tidy_line(table["name"].text(), max_player_name), .occasion = read_occasion(table)};
    if (static_cast<bool>(table["score"]) == static_cast<bool>(table["ticks"]))
        table.refuse("needs either a score or ticks to beat, but not both");
    table["score"].read(challenge.score, 0, std::numeric_limits<Score>::max() / 2);
    if (const Field ticks = table["ticks"]) ticks.read(challenge.ticks.emplace(), 0, max_ticks);
    return challenge;
}

Value challenge_value(const Challenge& challenge) {
    Value::Table table{{"name", challenge.player},
                       {challenge.ticks ? "ticks" : "score", challenge.ticks.value_or(challenge.score)}};
    write_occasion(challenge.occasion, table);
    return table;
}

}  // namespace roomfall::formats
