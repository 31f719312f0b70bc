#include "play/table_name.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/json.hpp"
#include "formats/rule_keys.hpp"
#include "formats/rules_file.hpp"
#include "play/digest.hpp"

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

std::string table_name(const Rules& rules) {
    const std::string own = identity(rules);
    for (const std::string_view name : formats::preset_names) {
        const Rules& preset = formats::find_preset(name)->rules;
        if (preset.size == rules.size && identity(preset) == own) return std::string(name);
    }
    return size_text(rules.size) + '-' + digest(own);
}

std::string table_name(Rules rules, const std::optional<LiveRules>& ranked) {
    if (!ranked) return std::string(mixed_table);
    rules.live = *ranked;
    return table_name(rules);
}

std::string describe(const Rules& rules) {
    std::vector<std::string_view> units;
    if (rules.live.kill.x) units.emplace_back(rules.size.one_deep() ? "lines" : "X-lines");
    if (rules.live.kill.z) units.emplace_back("Z-lines");
    if (rules.live.kill.plane) units.emplace_back("planes");
    if (units.empty()) units.emplace_back("no erasing");
    return fmt::format("{}, {}, {}, {} scoring", size_text(rules.size), fmt::join(units, " and "),
                       rules.pieces.name.empty() ? "own pieces" : rules.pieces.name,
                       formats::name_of(rules.live.scoring));
}

}  // namespace roomfall::play
