#include "play/scores/progress.hpp"

#include <algorithm>

#include "play/rules/totals.hpp"

namespace roomfall::play {
namespace {

constexpr std::chrono::days one_day{1};

// A game that began before midnight may end after it.
bool played_on(Day day, const formats::Summary& summary) {
    const formats::Date began = summary.began.value_or(summary.date - summary.result.ticks / ticks_per_second);
    return formats::day_of(began) == day || formats::day_of(summary.date) == day;
}

void add_occasion(Progress& progress, const ScoreRow& game) {
    const formats::Summary& summary = game.summary;
    const formats::Ending ending = summary.result.ending;
    if (const auto* daily = summary.as<formats::occasion::Daily>()) {
        DailyResult& result = progress.dailies[daily->day];
        if (!game.table.empty() && ending == formats::Ending::Won && played_on(daily->day, summary))
            result.on_the_day = true;
    } else if (const auto* puzzle = summary.as<formats::occasion::Puzzle>();
               puzzle != nullptr && ending == formats::Ending::Won) {
        Solving& solving = progress.puzzles[puzzle->id];
        solving = std::max(solving, summary.ranked ? Solving::Alone : Solving::WithHints);
    } else if (const auto* generated = summary.as<formats::occasion::Generated>();
               generated != nullptr && ending == formats::Ending::Won) {
        const PuzzleSeed seed = generated->id.seed;
        Solving& solving = generated->day
                               ? progress.daily_puzzles[*generated->day]
                               : progress.endless[static_cast<std::size_t>(seed.grade)][{seed.goal, seed.number}];
        solving = std::max(solving, summary.ranked ? Solving::Alone : Solving::WithHints);
    } else if (const auto* versus = summary.as<formats::occasion::Versus>();
               versus != nullptr && versus->rival != formats::occasion::Versus::person) {
        if (ending == formats::Ending::Won) ++progress.rounds[versus->rival].won;
        if (ending == formats::Ending::Lost) ++progress.rounds[versus->rival].lost;
    } else if (const auto place = place_in_journey(summary.occasion)) {
        Medal& medal = progress.stages[*place].medal;
        medal = std::max(medal, game.medal);
    }
}

}  // namespace

Progress::Progress(const Standings& standings) : tables(standings.tables()) {
    const auto result_of = [](const ScoreRow& game) { return game.by_time ? game.ticks() : game.score(); };
    const auto cost_of = [&](const ScoreRow& game) {
        return std::pair(game.by_time ? game.ticks() : -game.score(), game.summary.date);
    };
    for (const auto& [id, game] : standings.games()) {
        latest_first.push_back(game);
        if (game.summary.received || game.verdict != Verdict::Sound) continue;
        ++games;
        add_up(ticks, game.ticks());
        add_up(tally, game.summary.result.tally);
        add_occasion(*this, game);
        if (game.table.empty()) continue;
        tries[game.table].push_back({game.summary.date, result_of(game)});
        if (const auto [best, first] = bests.try_emplace(game.table, game);
            !first && cost_of(game) < cost_of(best->second))
            best->second = game;
    }
    for (const auto& [table, best] : bests) {
        if (const auto* daily = best.summary.as<formats::occasion::Daily>()) dailies[daily->day].best = best;
        if (const auto place = place_in_journey(best.summary.occasion)) stages[*place].best = best;
    }
    std::stable_sort(latest_first.begin(), latest_first.end(),
                     [](const ScoreRow& a, const ScoreRow& b) { return a.summary.date > b.summary.date; });
    for (auto& [table, all] : tries) {
        std::stable_sort(all.begin(), all.end(), [](Try a, Try b) { return a.date < b.date; });
    }
}

int Progress::streak(Day today) const {
    const auto counts = [&](Day day) { return dailies.contains(day) && dailies.at(day).on_the_day; };
    int days = 0;
    for (Day day = counts(today) ? today : today - one_day; counts(day); day -= one_day) ++days;
    return days;
}

int Progress::longest_streak() const {
    int longest = 0;
    int days = 0;
    Day last{};
    for (const auto& [day, result] : dailies) {
        if (!result.on_the_day) continue;
        days = day == last + one_day ? days + 1 : 1;
        last = day;
        longest = std::max(longest, days);
    }
    return longest;
}

StageResult Progress::stage(std::size_t place) const {
    return stages.contains(place) ? stages.at(place) : StageResult{};
}

int Progress::stages_with(Medal least) const {
    return static_cast<int>(
        std::count_if(stages.begin(), stages.end(), [&](const auto& each) { return each.second.medal >= least; }));
}

std::size_t Progress::next_stage() const {
    const std::size_t count = formats::journey().size();
    std::size_t last = 0;
    for (const ScoreRow& game : latest_first) {
        const auto place = game.summary.received ? std::nullopt : place_in_journey(game.summary.occasion);
        last = place.value_or(0);
        if (place) break;
    }
    for (const Medal wanted : {Medal::Bronze, Medal::Gold}) {
        for (std::size_t i = last; i < last + count; ++i) {
            if (stage(i % count).medal < wanted) return i % count;
        }
        last = 0;
    }
    return count - 1;
}

Solving Progress::solving(Day day) const { return daily_puzzles.contains(day) ? daily_puzzles.at(day) : Solving::Not; }

Solving Progress::solving(const std::string& puzzle_id) const {
    const auto found = puzzles.find(puzzle_id);
    return found != puzzles.end() ? found->second : Solving::Not;
}

}  // namespace roomfall::play
