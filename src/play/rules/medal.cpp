#include "play/rules/medal.hpp"

#include <algorithm>

#include "play/rules/identity.hpp"

namespace roomfall::play {

Medal medal_for(Marks marks, const Rules& rules, Tick ticks, Score score) {
    const auto meets = [&](Score mark) { return rules.goal.set() ? ticks <= mark * ticks_per_second : score >= mark; };
    return meets(marks.gold) ? Medal::Gold : meets(marks.silver) ? Medal::Silver : Medal::Bronze;
}

Medal medal_of(Marks marks, const Rules& rules, const formats::Summary& summary) {
    const formats::Outcome& result = summary.result;
    if (result.ending != formats::Ending::Won) return Medal::None;
    return summary.ranked ? medal_for(marks, rules, result.ticks, result.tally.score) : Medal::Bronze;
}

std::optional<std::size_t> place_in_journey(const formats::Occasion& occasion) {
    const auto* stage = std::get_if<formats::occasion::Stage>(&occasion);
    if (stage == nullptr) return std::nullopt;
    static const std::vector<std::string> ids = [] {
        std::vector<std::string> all;
        for (const formats::JourneyStage& each : formats::journey()) all.push_back(stage_id(each.file));
        return all;
    }();
    const auto found = std::find(ids.begin(), ids.end(), stage->id);
    return found != ids.end() ? std::optional<std::size_t>(found - ids.begin()) : std::nullopt;
}

std::optional<Marks> built_in_marks(std::string_view plain, const formats::Occasion& occasion) {
    if (const auto place = place_in_journey(occasion)) return formats::journey()[*place].file.marks;
    const bool race = occasion == formats::Occasion{} || std::holds_alternative<formats::occasion::Daily>(occasion);
    return race ? formats::race_marks(plain) : std::nullopt;
}

}  // namespace roomfall::play
