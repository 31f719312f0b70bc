#include "online/round_record.hpp"

#include <algorithm>

#include "online/streamed_game.hpp"

namespace roomfall::online {

Setup setup_of_round(const formats::RulesFile& rules, std::uint64_t seed) {
    return {.rules = rules.rules, .seed = seed, .versus = true};
}

int EndedRound::best_seat() const {
    const auto better = [](const Standing& a, const Standing& b) { return a.place < b.place; };
    return static_cast<int>(std::min_element(standings.begin(), standings.end(), better) - standings.begin());
}

formats::Record EndedRound::record(int seat) const {
    formats::Record record{{.player = entrants[seat].name,
                            .date = date,
                            .rules_name = rules.name,
                            .occasion = formats::occasion::Versus{}},
                           setup_of_round(rules, seed),
                           rules.look};
    formats::OnlineRound round{.bot = entrants[seat].bot, .place = standings[seat].place};
    const Game start(record.setup);
    for (std::size_t ahead = 0; ahead < entrants.size(); ++ahead) {
        const std::size_t each = (seat + ahead) % entrants.size();
        const Standing& standing = standings[each];
        StreamedGame game(start);
        game.play_to(std::span(steps[each]).first(std::min<std::size_t>(standing.steps, steps[each].size())),
                     standing.tick);
        game.obey(last_call(standing.exit));
        round.ticks = std::max(round.ticks, game.ticks());
        if (ahead == 0) {
            record.steps = game.steps();
            record.summary.result = game.recorded().outcome();
        } else {
            round.rivals.push_back({entrants[each].name, entrants[each].bot, standing.place, game.steps()});
        }
    }
    record.online = std::move(round);
    return record;
}

}  // namespace roomfall::online
