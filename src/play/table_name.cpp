#include "play/table_name.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "formats/json.hpp"
#include "formats/rule_keys.hpp"
#include "play/digest.hpp"
#include "play/modes.hpp"

namespace roomfall::play {
namespace {

Rules without_what_cannot_count(Rules rules) {
    const Rules defaults;
    rules.live.speed = defaults.live.speed;
    if (rules.live.scoring != Scoring::Table) rules.points = defaults.points;
    if (rules.speed_up == SpeedUp::Never) rules.speed_steps = defaults.speed_steps;
    if (!rules.goal.counted()) rules.goal.count = defaults.goal.count;
    rules.pieces.name.clear();
    rules.pieces.rooms = SetRooms::Any;
    std::erase_if(rules.pieces.pieces, [&](const PieceDefinition& piece) { return !dealt_in_room(piece, rules.size); });
    for (PieceDefinition& piece : rules.pieces.pieces) {
        piece.name.clear();
        if (!piece.cubes.empty()) piece.cubes = normalised(piece.cubes);
    }
    return rules;
}

// Keys at their defaults are left out, so that a key added later moves no old game to another table.
std::string identity(const Rules& rules) {
    using formats::BuiltInPieces;
    const formats::Value defaults = rules_table(Rules{}, BuiltInPieces::InFull);
    std::map<std::string, std::string> differing;
    for (const formats::Entry& entry : rules_table(without_what_cannot_count(rules), BuiltInPieces::InFull)) {
        std::string text = to_json(entry.value);
        if (text != to_json(*defaults.find(entry.key))) differing[entry.key] = std::move(text);
    }
    std::string all;
    for (const auto& [key, text] : differing) all += fmt::format("{}={};", key, text);
    return all;
}

std::string size_text(RoomSize size) { return fmt::format("{}x{}x{}", size.width, size.depth, size.height); }

}  // namespace

const formats::RulesFile* preset_behind(const Rules& rules) {
    const std::string own = identity(rules);
    for (const std::string_view name : formats::preset_names) {
        const formats::RulesFile* preset = formats::find_preset(name);
        if (preset->rules.size != rules.size) continue;
        if (identity(with_mode(preset->rules, mode_of(rules)).value_or(preset->rules)) == own) return preset;
    }
    return nullptr;
}

std::string table_name(const Rules& rules) {
    const formats::RulesFile* preset = preset_behind(rules);
    if (preset == nullptr) return size_text(rules.size) + '-' + digest(identity(rules));
    const Mode mode = mode_of(rules);
    return mode == Mode::Classic ? preset->name : fmt::format("{}-{}", formats::name_of(mode), preset->name);
}

std::string table_name(Rules rules, const std::optional<LiveRules>& ranked, const formats::Occasion& occasion) {
    namespace as = formats::occasion;
    if (!ranked) return std::string(mixed_table);
    rules.live = *ranked;
    return std::visit(Overloaded{[&](std::monostate) { return table_name(rules); },
                                 [](as::Daily daily) { return "daily-" + formats::day_text(daily.day); },
                                 [](const as::Puzzle& puzzle) { return "puzzle-" + puzzle.id; },
                                 [&](as::Versus versus) {
                                     const bool person = versus.rival == as::Versus::person;
                                     return fmt::format("versus-{}-{}",
                                                        person ? "friend" : fmt::format("bot{}", versus.rival),
                                                        table_name(rules));
                                 }},
                      occasion);
}

std::optional<std::int64_t> rank_cost(const Rules& rules, const formats::Summary& summary) {
    const formats::Outcome& result = summary.result;
    if (!summary.ranked) return std::nullopt;
    if (!result.ranked_rules || !ranked_by_time(rules, summary.occasion)) return -result.tally.score;
    return result.ending == formats::Ending::Won ? std::optional(result.ticks) : std::nullopt;
}

std::string puzzle_id(const Setup& setup) {
    formats::Value::List queue;
    for (const PieceDefinition& piece : setup.queue) queue.emplace_back(normalised(piece.first_cubes()));
    const Rules& rules = setup.rules;
    const bool seeded = rules.holed_layers > 0 || rules.piece_limit == 0 || rules.piece_limit > std::ssize(setup.queue);
    return digest(identity(rules) + formats::to_json(formats::Value::List{sorted(setup.cubes), std::move(queue),
                                                                          seeded ? setup.seed : 0}));
}

std::string describe(const Rules& rules) {
    std::vector<std::string_view> units;
    if (rules.live.kill.x) units.emplace_back(rules.size.one_deep() ? "lines" : "X-lines");
    if (rules.live.kill.z) units.emplace_back("Z-lines");
    if (rules.live.kill.plane) units.emplace_back("planes");
    if (units.empty()) units.emplace_back("no erasing");
    std::string more;
    if (rules.holed_layers > 0) more += fmt::format(", holed layers {}", rules.holed_layers);
    if (rules.goal.set()) more += fmt::format(", goal {}", formats::name_of(rules.goal.kind));
    if (rules.goal.counted()) more += fmt::format(" {}", rules.goal.count);
    if (rules.time_limit > 0) more += fmt::format(", {} seconds", rules.time_limit);
    if (rules.piece_limit > 0) more += fmt::format(", piece limit {}", rules.piece_limit);
    return fmt::format("{}, {}, {}, {} scoring{}", size_text(rules.size), fmt::join(units, " and "),
                       rules.pieces.name.empty() ? "own pieces" : rules.pieces.name,
                       formats::name_of(rules.live.scoring), more);
}

}  // namespace roomfall::play
