#include "online/shared_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/rules/daily.hpp"
#include "play/rules/modes.hpp"
#include "play/rules/table_name.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::online {

const std::vector<SharedTable>& standing_tables() {
    static const std::vector<SharedTable> all = [] {
        std::vector<SharedTable> tables;
        const auto add = [&](const formats::RulesFile& preset) {
            tables.push_back({preset.name, preset});
            for (const play::Mode race : play::races) {
                if (const std::optional<Rules> rules = play::with_mode(preset.rules, race))
                    tables.push_back({play::table_name(*rules), {preset.name, *rules, preset.look}});
            }
        };
        add(formats::main_preset());
        for (const std::string_view name : formats::preset_names) {
            if (name != formats::main_preset().name) add(*formats::find_preset(name));
        }
        return tables;
    }();
    return all;
}

SharedTable daily_table(formats::Day day) {
    return {play::table_name("", formats::occasion::Daily{day}), play::daily_rules(day), day};
}

std::optional<SharedTable> find_shared_table(std::string_view name) {
    constexpr std::string_view daily = "daily-";
    if (name.starts_with(daily)) {
        const std::optional<formats::Day> day = formats::parse_day(name.substr(daily.size()));
        return day ? std::optional(daily_table(*day)) : std::nullopt;
    }
    for (const SharedTable& table : standing_tables()) {
        if (table.name == name) return table;
    }
    return std::nullopt;
}

Tick unstamped_allowed(Tick ticks) { return std::clamp(ticks / 4, 2 * stamp_interval, Tick{120} * ticks_per_second); }

std::string stamp_digest(std::span<const formats::Step> steps, Tick tick) {
    const auto end =
        std::partition_point(steps.begin(), steps.end(), [&](const formats::Step& step) { return step.tick < tick; });
    const auto before = steps.first(static_cast<std::size_t>(end - steps.begin()));
    return fmt::format("{:016x}", play::long_digest(formats::write_online_steps(before)));
}

}  // namespace roomfall::online
