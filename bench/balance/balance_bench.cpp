// How hard the games are, by the paced bot. Every figure is a count or the game's own time, and so the same anywhere.
//
//   balance_bench marathon [RULES...]   the balance of Marathon, or of rules that might take its place
//   balance_bench journey [FILE...]     each stage's wins and times, and the marks that follow from them
//   balance_bench races                 data/medals.toml
#include <fmt/format.h>

#include <cmath>

#include "formats/journey.hpp"
#include "play/rules/modes.hpp"
#include "play/rules/table_name.hpp"
#include "trials.hpp"

namespace roomfall::bench {
namespace {

using formats::RulesFile;

std::string clock(double seconds) {
    const auto whole = std::lround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

void print_row(std::string_view player, const Trials& trials) {
    fmt::print("{:<28} {:>4} {:>8} {:>8} {:>10.0f} {:>12} {:>14}\n", player, trials.wins(),
               clock(trials.median_seconds()), clock(trials.longest()), trials.median_score(),
               trials.count([](const Trial& trial) { return trial.tally.erased.plane > 0; }),
               clock(trials.latest_first_erasure()));
}

void weigh_marathon(const RulesFile& file) {
    fmt::print("{:<28}  Won   Median  Longest      Score  With planes  First erasure\n", file.name);
    for (int level = bot::levels.low; level < bot::levels.high; ++level)
        print_row(fmt::format("Level {}", level), {file, level});
    const Trials best(file, bot::strongest_level);
    print_row("Level 5", best);

    RulesFile unfrozen = file;
    unfrozen.rules.freeze_cubes = 0;
    const Trials without(unfrozen, bot::strongest_level);
    print_row("Level 5, with no Freeze", without);

    bot::Skill safe = bot::skill_of(bot::strongest_level);
    safe.greedy = false;
    const Trials singles(unfrozen, safe, bot::pace_of(bot::strongest_level));
    print_row("The same, playing safe", singles);
    fmt::print("With Freeze over without: {:.2f}. Building over playing safe: {:.2f}, and with no Freeze {:.2f}.\n",
               best.median_score() / without.median_score(), best.median_score() / singles.median_score(),
               without.median_score() / singles.median_score());
}

int rounded_up(double value, int step) { return step * static_cast<int>(std::ceil(value / step)); }

int to_two_figures(double value) {
    int step = 10;
    while (value > 100 * step) step *= 10;
    return rounded_up(value, step);
}

using Levels = std::array<Trials, 3>;

// Gold is the median of level 3. Silver is that of the weakest level which wins half of its games, but is kept clear of
// gold. Where a time limit leaves no room for that, level 3 sets silver and level 4 gold. Toward a goal, only wins
// count.
formats::Marks marks_from(const RulesFile& file, const Levels& levels) {
    const Trials& weakest = *std::find_if(levels.begin(), levels.end() - 1,
                                          [](const Trials& trials) { return trials.wins() >= seeds / 2; });
    if (!file.rules.goal.set()) {
        const double gold = levels.back().median_score();
        return {to_two_figures(std::min(weakest.median_score(), gold / 1.5)), to_two_figures(gold)};
    }
    const double third = levels.back().won().median_seconds();
    const double silver = std::clamp(weakest.won().median_seconds(), 1.5 * third, 3 * third);
    if (file.rules.time_limit == 0 || silver < file.rules.time_limit)
        return {rounded_up(silver, 5), rounded_up(third, 5)};
    return {rounded_up(third, 1), rounded_up(Trials(file, 4).won().median_seconds(), 5)};
}

Levels first_levels(const RulesFile& file) { return {{{file, 1}, {file, 2}, {file, 3}}}; }

void weigh_stage(const RulesFile& stage) {
    const Levels levels = first_levels(stage);
    fmt::print("{:<24}", stage.name);
    for (const Trials& trials : levels) fmt::print(" {:>6} {:>5}", trials.wins(), clock(trials.won().median_seconds()));
    const formats::Marks marks = marks_from(stage, levels);
    fmt::print(" {:>8} {:>5}{}\n", marks.silver, marks.gold, marks == stage.marks ? "" : "  (not the file's)");
}

void print_race_marks() {
    fmt::print(
        "# The marks of the races, by table: in seconds, or for a Blitz in points. `build/balance_bench races` prints "
        "this.\nversion = 1\n");
    for (const std::string_view name : formats::preset_names) {
        fmt::print("\n");
        for (const play::Mode race : play::races) {
            const RulesFile file{.rules = play::with_mode(formats::find_preset(name)->rules, race).value()};
            const formats::Marks marks = marks_from(file, first_levels(file));
            fmt::print("{} = {{ silver = {}, gold = {} }}\n", play::table_name(file.rules), marks.silver, marks.gold);
        }
    }
}

int run(const std::string& what, const std::vector<std::string>& names) {
    std::vector<RulesFile> files;
    for (const std::string& name : names) {
        const formats::Result<RulesFile> file = formats::load_rules(name);
        if (!file) return fmt::print(stderr, "{}\n", file.error().message), 2;
        files.push_back(*file);
    }
    if (what == "marathon") {
        if (names.empty()) files.push_back(*formats::find_preset("marathon"));
        std::for_each(files.begin(), files.end(), weigh_marathon);
    } else if (what == "journey") {
        for (const formats::JourneyStage& stage : formats::journey()) {
            if (names.empty()) files.push_back(stage.file);
        }
        fmt::print("{:<24} {:>12} {:>12} {:>12}   Silver  Gold\n", "Wins, and their median", "Level 1", "Level 2",
                   "Level 3");
        std::for_each(files.begin(), files.end(), weigh_stage);
    } else if (what == "races") {
        print_race_marks();
    } else {
        return fmt::print(stderr, "Choose marathon, journey or races.\n"), 2;
    }
    return 0;
}

}  // namespace
}  // namespace roomfall::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a missing value is a fault in the game, and is to abort the run.
int main(int argc, char** argv) {
    return roomfall::bench::run(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc});
}
