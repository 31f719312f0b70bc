#include "formats/rule_keys.hpp"

#include "formats/built_in.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"

namespace roomfall::formats {
namespace {

Result<PieceSet> find_pieces(const std::string& name_or_path, const std::optional<std::filesystem::path>& folder) {
    if (const PieceSet* set = find_piece_set(name_or_path)) return *set;
    if (!folder || !meant_as_path(name_or_path, *folder)) {
        return fail(Error{unknown_name("piece set", name_or_path, piece_set_names)});
    }
    return path_inside(*folder, name_or_path)
        .and_then([](const std::filesystem::path& path) { return file_source(path, max_toml_bytes); })
        .and_then(read_piece_file);
}

void read_pieces(const Field& field, PieceSet& set) {
    if (field.holds<Value::Table>()) {
        set = read_piece_set(field);
        return;
    }
    const std::string name_or_path = field.text();
    if (!field) return;
    if (Result<PieceSet> found = find_pieces(name_or_path, field.source().folder)) {
        set = std::move(*found);
    } else {
        field.refuse(found.error().message);
    }
}

void refuse(const Field& table, const std::optional<RuleProblem>& problem) {
    if (problem) table[problem->key].refuse(problem->text());
}

}  // namespace

void read_rule_keys(const Field& table, std::initializer_list<std::string_view> other_keys, Rules& rules) {
    std::vector<std::string_view> keys;
    for_each_rule(rules, [&](std::string_view key, const auto&) { keys.push_back(key); });
    keys.insert(keys.end(), other_keys);
    table.allow_keys(keys);
    for_each_rule(rules, Overloaded{[&](std::string_view key, PieceSet& set) { read_pieces(table[key], set); },
                                    [&](std::string_view key, auto& member) { table[key].read(member); }});
    if (!table.failed()) refuse(table, find_problem(rules));
}

LiveRules read_live_rules(const Field& table, const Rules& rules) {
    LiveRules live;
    std::vector<std::string_view> keys;
    for_each_live_rule(live, [&](std::string_view key, auto& member) {
        keys.push_back(key);
        table.required(key).read(member);
    });
    table.allow_keys(keys);
    refuse(table, find_problem(rules, live));
    return live;
}

Value::Table rules_table(const Rules& rules, BuiltInPieces pieces) {
    Value::Table table;
    const auto add_pieces = [&](const char* key, const PieceSet& set) {
        const bool by_name = pieces == BuiltInPieces::ByName && is_built_in(set);
        table.push_back({key, by_name ? Value(set.name) : piece_set_value(set)});
    };
    for_each_rule(rules, Overloaded{add_pieces, [&](const char* key, const auto& member) {
                                        table.push_back({key, member});
                                    }});
    return table;
}

Value live_rules_value(const LiveRules& live) {
    Value::Table table;
    for_each_live_rule(live, [&](const char* key, auto member) { table.push_back({key, member}); });
    return table;
}

}  // namespace roomfall::formats
