#include "play/round/challenge.hpp"

#include "play/rules/modes.hpp"
#include "play/rules/table_name.hpp"

namespace roomfall::play {

std::optional<formats::Script> challenge_of(const Record& record) {
    const formats::Summary& summary = record.summary;
    if (!can_race(record) || !rank_cost(record.setup.rules, summary)) return std::nullopt;
    formats::Challenge challenge{.player = summary.player, .occasion = summary.occasion};
    if (ranked_by_time(record.setup.rules, summary.occasion)) {
        challenge.ticks = summary.result.ticks;
    } else {
        challenge.score = summary.result.tally.score;
        if (challenge.score == 0) return std::nullopt;
    }
    formats::Script script{summary.rules_name, record.setup, record.look, {}, std::move(challenge)};
    script.setup.rules.live = summary.result.ranked_rules.value_or(record.setup.rules.live);
    return script;
}

std::optional<Lead> lead_over(const formats::Challenge& challenge, const formats::Outcome& own) {
    if (!challenge.ticks) return Lead{.amount = own.tally.score - challenge.score};
    if (own.ending != formats::Ending::Won) return std::nullopt;
    return Lead{.in_ticks = true, .amount = *challenge.ticks - own.ticks};
}

}  // namespace roomfall::play
