#include "play/rules/table_name.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "play/rules/identity.hpp"
#include "play/rules/modes.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::play {
namespace {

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

std::string table_name(const std::string& plain, const formats::Occasion& occasion) {
    namespace as = formats::occasion;
    return std::visit(
        Overloaded{[&](std::monostate) { return plain; },
                   [](as::Daily daily) { return "daily-" + formats::day_text(daily.day); },
                   [](const as::Puzzle& puzzle) { return "puzzle-" + puzzle.id; },
                   [](const as::Stage& stage) { return "stage-" + stage.id; },
                   [](const as::Generated&) { return std::string(); }, [](as::Run) { return std::string(run_table); },
                   [&](as::Versus versus) {
                       const bool person = versus.rival == as::Versus::person;
                       return fmt::format("versus-{}-{}", person ? "friend" : fmt::format("bot{}", versus.rival),
                                          plain);
                   }},
        occasion);
}

std::string table_name(Rules rules, const std::optional<LiveRules>& ranked, const formats::Occasion& occasion) {
    if (!ranked) return std::string(mixed_table);
    rules.live = *ranked;
    return table_name(table_name(rules), occasion);
}

std::optional<std::int64_t> rank_cost(const Rules& rules, const formats::Summary& summary) {
    const formats::Outcome& result = summary.result;
    const auto* daily = summary.as<formats::occasion::Daily>();
    const bool too_early = daily != nullptr && summary.began.value_or(summary.date) < formats::start_of(daily->day);
    if (!summary.ranked || too_early || summary.as<formats::occasion::Generated>() != nullptr) return std::nullopt;
    if (!result.ranked_rules || !ranked_by_time(rules, summary.occasion)) return -result.tally.score;
    return result.ending == formats::Ending::Won ? std::optional(result.ticks) : std::nullopt;
}

std::string describe(const Rules& rules) {
    std::vector<std::string_view> units;
    if (rules.live.kill.x) units.emplace_back(rules.size.one_deep() ? "lines" : "X-lines");
    if (rules.live.kill.z) units.emplace_back("Z-lines");
    if (rules.live.kill.plane) units.emplace_back("planes");
    if (units.empty()) units.emplace_back("no erasing");
    std::string more;
    if (rules.has_freeze()) more += ", Freeze";
    if (rules.finish_cubes > 0) more += fmt::format(", finish at {} cubes", rules.finish_cubes);
    if (rules.rise_seconds > 0) more += ", rising floor";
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
