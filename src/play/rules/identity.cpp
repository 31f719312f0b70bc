#include "play/rules/identity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "formats/rule_keys.hpp"
#include "formats/value.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

using formats::Value;

// Frozen. It looks like JSON, but is kept apart from the printer of files so that that one is free to change. The
// only texts that reach it are keys and the names of choices, which need no escapes.
std::string spelt(const Value& value) {
    std::vector<std::string> parts;
    return std::visit(Overloaded{[](std::monostate) { return std::string("null"); },
                                 [](const std::string& text) { return '"' + text + '"'; },
                                 [&](const Value::List& list) {
                                     for (const Value& item : list) parts.push_back(spelt(item));
                                     return fmt::format("[{}]", fmt::join(parts, ", "));
                                 },
                                 [&](const Value::Table& table) {
                                     for (const formats::Entry& entry : table)
                                         parts.push_back(spelt(entry.key) + ": " + spelt(entry.value));
                                     return fmt::format("{{{}}}", fmt::join(parts, ", "));
                                 },
                                 [](auto flag_or_number) { return fmt::to_string(flag_or_number); }},
                      value.data);
}

std::string position_id(const Setup& setup, Value seed) {
    Value::List queue;
    for (const PieceDefinition& piece : setup.queue) queue.emplace_back(normalised(piece.first_cubes()));
    return digest(identity(setup.rules) + spelt(Value::List{sorted(setup.cubes), std::move(queue), std::move(seed)}));
}

Rules without_what_cannot_count(Rules rules) {
    const Rules defaults;
    rules.live.speed = defaults.live.speed;
    if (rules.live.scoring != Scoring::Table) rules.points = defaults.points;
    if (rules.speed_up == SpeedUp::Never) rules.speed_steps = defaults.speed_steps;
    if (!rules.has_freeze()) {
        rules.freeze_pieces = defaults.freeze_pieces;
        rules.freeze_seconds = defaults.freeze_seconds;
    }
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

}  // namespace

// Keys at their defaults are left out, so that a key added later moves no old game to another table.
std::string identity(const Rules& rules) {
    using formats::BuiltInPieces;
    static const Value defaults = rules_table(Rules{}, BuiltInPieces::InFull);
    std::map<std::string, std::string> differing;
    for (const formats::Entry& entry : rules_table(without_what_cannot_count(rules), BuiltInPieces::InFull)) {
        std::string text = spelt(entry.value);
        if (text != spelt(*defaults.find(entry.key))) differing[entry.key] = std::move(text);
    }
    std::string all;
    for (const auto& [key, text] : differing) all += fmt::format("{}={};", key, text);
    return all;
}

std::string puzzle_id(const Setup& setup) {
    const Rules& rules = setup.rules;
    const bool seeded = rules.holed_layers > 0 || rules.rise_seconds > 0 || rules.piece_limit == 0 ||
                        rules.piece_limit > std::ssize(setup.queue);
    return position_id(setup, seeded ? setup.seed : 0);
}

std::string stage_id(const Setup& setup, Seeding seeding) {
    return position_id(setup, seeding == Seeding::Fixed ? Value(setup.seed) : Value());
}

std::string stage_id(const formats::RulesFile& stage) {
    return stage_id(stage.setup(0), stage.opening.seed ? Seeding::Fixed : Seeding::Fresh);
}

}  // namespace roomfall::play
