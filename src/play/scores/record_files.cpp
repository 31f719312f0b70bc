#include "play/scores/record_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "formats/limits.hpp"
#include "play/rules/table_name.hpp"
#include "play/storage/digest.hpp"
#include "play/storage/stored_file.hpp"

namespace roomfall::play {

Result<formats::Record> load_record(const Storage& storage, const Place& file) {
    return stored_source(storage, file, formats::CodeKind::Record).and_then(formats::read_record);
}

std::string record_name(const formats::Record& record) {
    const formats::Summary& summary = record.summary;
    const std::optional<std::int64_t> cost = rank_cost(record.setup.rules, summary);
    const std::string table =
        cost ? table_name(record.setup.rules, summary.result.ranked_rules, summary.occasion) : "unranked";
    const std::string result = cost > 0 ? fmt::format("t{}", *cost) : std::to_string(summary.result.tally.score);

    return fmt::format("{}_{}_{}_{}.json", table, result, formats::date_stamp(summary.date),
                       digest(write_record(record)));
}

std::vector<NamedRecord> by_likely_rank(std::vector<std::string> files) {
    std::vector<NamedRecord> named;
    std::map<std::string, std::vector<std::pair<Score, std::string>>> tables;
    for (std::string& file : files) {
        const std::size_t table_end = file.find('_');
        Score score = -1;
        const bool by_time = table_end != std::string::npos && file[table_end + 1] == 't';
        if (table_end != std::string::npos)
            std::from_chars(&file[table_end + (by_time ? 2 : 1)], file.data() + file.size(), score);
        if (score < 0) {
            named.push_back({std::move(file)});
        } else {
            auto& table = tables[file.substr(0, table_end)];
            table.emplace_back(by_time ? score : -score, std::move(file));
        }
    }
    for (auto& [table, games] : tables) {
        std::sort(games.begin(), games.end());
        int rank = 0;
        for (auto& game : games) named.push_back({std::move(game.second), ++rank});
    }
    std::stable_sort(named.begin(), named.end(), [](auto& a, auto& b) { return a.likely_rank < b.likely_rank; });
    return named;
}

std::uint64_t game_key(formats::Record record) {
    record.summary.player.clear();
    record.summary.rules_name.clear();
    record.summary.received = false;
    record.look = {};
    return long_digest(write_record(record));
}

}  // namespace roomfall::play
