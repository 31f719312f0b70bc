#include "play/scores/score_cache.hpp"

#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "formats/rule_keys.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

using Json = nlohmann::json;

// The file is this line, a digest of the rest, and then MessagePack: [[rules as JSON text, ...], [row, ...]].
// Raise the version whenever a row, game_key() or what makes a record sound changes.
constexpr std::string_view cache_heading = "roomfall-score-cache 2\n";
constexpr std::size_t digest_length = 8;

// Calls visit(member) for each plain value of a row, in their order.
template <typename MaybeConstRecord, typename Visit>
void for_each_column(MaybeConstRecord& record, const Visit& visit) {
    auto& summary = record.header.summary;
    auto& tally = summary.result.tally;
    const auto each = [&](auto&... members) { (visit(members), ...); };
    each(record.stamp, record.key, summary.player, summary.date, summary.rules_name, summary.ranked, summary.received,
         summary.result.ending, summary.result.ticks, tally.score, tally.placed, tally.cubes_placed, tally.cubes_erased,
         tally.erased.x, tally.erased.z, tally.erased.plane, tally.best_chain);
}

// After those come the file's name, the number of its rules, the ranked rules, when it began, and its occasion.
Json row_of(const std::string& file, const CheckedRecord& record, std::size_t rules) {
    const formats::Summary& summary = record.header.summary;
    Json row = Json::array();
    for_each_column(record, [&](const auto& member) { row.push_back(member); });
    Json ranked;
    if (summary.result.ranked_rules)
        formats::for_each_live_rule(*summary.result.ranked_rules,
                                    [&](const char*, const auto& rule) { ranked.push_back(rule); });
    formats::Value::Table keys;
    write_occasion(summary.occasion, keys);
    const Json occasion = keys.empty() ? Json() : Json(formats::to_json(std::move(keys)));
    for (Json more : {Json(file), Json(rules), ranked, summary.began ? Json(*summary.began) : Json(), occasion})
        row.push_back(std::move(more));
    return row;
}

// What `read` makes of a JSON text. Throws if there is a mistake in it.
template <typename Read>
auto read_text(std::string text, const Read& read) {
    const formats::Source source{.bytes = std::move(text)};
    const formats::Value root = parse_json(source).value();
    formats::Reading reading(source, root);
    return reading.result(read(reading.root())).value();
}

void read_row(const Json& row, const std::vector<std::shared_ptr<const Rules>>& rules, ScoreCache& cache) {
    std::size_t column = 0;
    CheckedRecord record;
    formats::Summary& summary = record.header.summary;
    for_each_column(record, [&](auto& member) { row.at(column++).get_to(member); });
    auto file = row.at(column++).get<std::string>();
    record.header.rules = rules.at(row.at(column++).get<std::size_t>());
    if (const Json& ranked = row.at(column++); !ranked.is_null()) {
        std::size_t at = 0;
        formats::for_each_live_rule(summary.result.ranked_rules.emplace(),
                                    [&](const char*, auto& rule) { ranked.at(at++).get_to(rule); });
    }
    if (const Json& began = row.at(column++); !began.is_null()) summary.began = began.get<formats::Date>();
    if (const Json& occasion = row.at(column); !occasion.is_null())
        summary.occasion = read_text(occasion.get<std::string>(), formats::read_occasion);
    cache.emplace(std::move(file), std::move(record));
}

std::shared_ptr<const Rules> read_shared_rules(const formats::Field& table) {
    Rules rules;
    read_rule_keys(table, {}, rules);
    return std::make_shared<const Rules>(std::move(rules));
}

}  // namespace

ScoreCache read_score_cache(std::string_view bytes) try {
    if (!bytes.starts_with(cache_heading)) return {};
    const std::string_view body = bytes.substr(cache_heading.size() + digest_length);
    if (bytes.substr(cache_heading.size(), digest_length) != digest(body)) return {};
    const Json root = Json::from_msgpack(body);
    std::vector<std::shared_ptr<const Rules>> rules;
    for (const Json& text : root.at(0)) rules.push_back(read_text(text.get<std::string>(), read_shared_rules));
    ScoreCache cache;
    for (const Json& row : root.at(1)) read_row(row, rules, cache);
    return cache;
} catch (const std::exception&) {
    return {};
}

std::string write_score_cache(const ScoreCache& cache) {
    Json root = Json::array({Json::array(), Json::array()});
    std::map<const Rules*, std::size_t> numbers;
    for (const auto& [file, record] : cache) {
        const auto [number, is_new] = numbers.try_emplace(record.header.rules.get(), numbers.size());
        if (is_new)
            root[0].push_back(formats::to_json(rules_table(*record.header.rules, formats::BuiltInPieces::InFull)));
        root[1].push_back(row_of(file, record, number->second));
    }
    std::string body;
    Json::to_msgpack(root, body);
    return std::string(cache_heading) + digest(body) + body;
}

}  // namespace roomfall::play
