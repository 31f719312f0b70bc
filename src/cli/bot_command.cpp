#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "cli/bot_games.hpp"
#include "cli/online_match.hpp"
#include "cli/subcommand.hpp"
#include "formats/json.hpp"
#include "formats/rules_file.hpp"
#include "formats/state.hpp"
#include "online/lobby_rules.hpp"
#include "platform/console.hpp"
#include "play/rules/modes.hpp"

namespace roomfall::cli {
namespace {

using formats::Value;

constexpr std::uint64_t most_games = 100'000;
constexpr std::uint64_t most_pieces = 1'000'000'000'000;
constexpr std::uint64_t most_threads = 1024;
constexpr std::uint64_t usual_max_pieces = 10'000;

// On standard error, if that is a terminal. It is wiped when the work is done.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (drawn_ > 0) platform::write_error('\r' + std::string(drawn_, ' ') + '\r');
    }

    void show(double share) {
        if (!platform::errors_reach_a_terminal()) return;
        constexpr int width = 40;
        const std::string filled(static_cast<std::size_t>(share * width), '#');
        const std::string bar = fmt::format("[{:<{}}] {:3.0f}%", filled, width, share * 100);
        platform::write_error('\r' + bar);
        drawn_ = bar.size();
    }

private:
    std::size_t drawn_ = 0;  // Characters.
};

formats::Result<BotGames> read_games(const Arguments& arguments) {
    const auto count = arguments.number("--games", 1, 1, most_games);
    const auto seed = arguments.number("--seed", 1, 0, UINT64_MAX - (count.value_or(1) - 1));
    const auto max_pieces = arguments.number("--max-pieces", usual_max_pieces, 1, most_pieces);
    const auto level = arguments.number("--level", bot::strongest_level, bot::levels.low, bot::levels.high);
    const auto threads =
        arguments.number("--threads", std::max(1U, std::thread::hardware_concurrency()), 1, most_threads);
    for (const auto* const number : {&count, &seed, &max_pieces, &level, &threads}) {
        if (!*number) return formats::fail(number->error());
    }
    formats::Result<formats::RulesFile> file = open_rules(arguments.text("--rules"));
    if (!file) return formats::fail(file.error());

    bot::Skill skill = bot::skill_of(static_cast<int>(*level));
    if (arguments.has("--straight")) skill.tucks = false;
    Setup setup = file->setup(*seed);
    if (arguments.has("--seed")) setup.seed = *seed;
    return BotGames{.setup = std::move(setup),
                    .level = static_cast<int>(*level),
                    .skill = skill,
                    .paced = arguments.has("--paced"),
                    .count = static_cast<std::size_t>(*count),
                    .max_pieces = static_cast<std::int64_t>(*max_pieces),
                    .threads = static_cast<unsigned>(*threads)};
}

void print_json(const std::vector<BotResult>& results, double seconds, bool paced) {
    Value::List games;
    for (const BotResult& result : results) {
        Value::Table game{{"seed", result.seed},
                          {"status", result.status},
                          {"score", result.tally.score},
                          {"placed", result.tally.placed},
                          {"cubes_placed", result.tally.cubes_placed},
                          {"erased", formats::unit_counts_value(result.tally.erased)}};
        if (paced) game.push_back({"ticks", result.ticks});
        games.emplace_back(std::move(game));
    }
    print(to_json_lines(Value(Value::Table{{"games", std::move(games)}, {"seconds", seconds}})));
}

void print_for_people(const std::vector<BotResult>& results, double seconds, bool paced) {
    const auto row = [&](const std::string& time, const auto&... cells) {
        print(fmt::format("{:>8} {:>12} {:>10} {:>10} {:>10}  {:<{}}{}\n", cells..., paced ? 8 : 0, paced ? time : ""));
    };
    row("Time", "Seed", "Score", "Pieces", "Cubes", "Erased", "End");
    std::int64_t pieces = 0;
    for (const auto& [seed, status, tally, ticks] : results) {
        const Tick played = ticks / ticks_per_second;
        row(fmt::format("{}:{:02}", played / 60, played % 60), seed, tally.score, tally.placed, tally.cubes_placed,
            tally.erased.total(), status == Status::Playing ? "stopped" : formats::name_of(status));
        pieces += tally.placed;
    }
    print(fmt::format("{:.1f} pieces a game, in {:.2f} seconds.\n",
                      static_cast<double>(pieces) / static_cast<double>(results.size()), seconds));
}

std::vector<BotResult> play_with_progress(const BotGames& games) {
    ProgressBar bar;
    return play_all(games, [&](double share) { bar.show(share); });
}

// `rivals` ends the sentence for people. `more` ends the JSON.
void print_matches(const std::vector<MatchResult>& matches, int level, const std::string& rivals, double seconds,
                   bool json, const Value::Table& more = {}) {
    const auto won = std::count_if(matches.begin(), matches.end(), [](const MatchResult& match) { return match.won; });
    const auto lost =
        std::count_if(matches.begin(), matches.end(), [](const MatchResult& match) { return match.lost; });
    if (!json) {
        return print(fmt::format("Level {} won {} and lost {} of {} matches {}, in {:.2f} seconds.\n", level, won, lost,
                                 matches.size(), rivals, seconds));
    }
    Value::List rows;
    for (const MatchResult& match : matches) {
        rows.emplace_back(Value::Table{
            {"seed", match.seed}, {"rounds", match.rounds}, {"won", match.rounds_won}, {"lost", match.rounds_lost}});
    }
    Value::Table all{{"matches", std::move(rows)}, {"won", won}, {"lost", lost}, {"seconds", seconds}};
    all.insert(all.end(), more.begin(), more.end());
    print(to_json_lines(Value(std::move(all))));
}

Exit run_versus(const Arguments& arguments, BotGames games) {
    const auto rival = arguments.number("--rival", 0, bot::levels.low, bot::levels.high);
    if (!rival) return bad_input(rival.error());
    for (const char* flag : {"--straight", "--max-pieces"}) {
        if (arguments.has(flag)) return bad_input(formats::fail(flag, "cannot go with --rival").value());
    }
    const std::optional<Rules> rules = with_mode(games.setup.rules, play::Mode::Versus);
    if (!rules) return bad_input(formats::fail("--rules", "versus needs a room in which something is erased").value());
    games.setup.rules = *rules;
    const auto start = std::chrono::steady_clock::now();
    const auto matches = play_matches(games, static_cast<int>(*rival),
                                      [bar = std::make_shared<ProgressBar>()](double share) { bar->show(share); });
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::vector<MatchResult> results;
    results.reserve(matches.size());
    for (const play::VersusMatch& match : matches) {
        results.push_back({.seed = games.setup.seed + results.size(),
                           .rounds = match.rounds(),
                           .rounds_won = match.wins(0),
                           .rounds_lost = match.wins(1),
                           .won = match.winner() == 0,
                           .lost = match.winner() == 1});
    }
    print_matches(results, games.level, fmt::format("against level {}", *rival), taken.count(),
                  arguments.has("--json"));
    return Exit::Done;
}

Exit run_online(const Arguments& arguments) {
    for (const char* flag : {"--games", "--seed", "--max-pieces", "--rival", "--straight", "--threads"}) {
        if (arguments.has(flag)) return bad_input(formats::fail(flag, "cannot go with --server").value());
    }
    const auto level = arguments.number("--level", bot::strongest_level, bot::levels.low, bot::levels.high);
    if (!level) return bad_input(level.error());
    const formats::Result<online::Invitation> lobby = arguments.invitation();
    if (!lobby) return bad_input(lobby.error());
    if (lobby->lobby.empty()) return bad_input(formats::fail("--server", "needs --lobby").value());
    const formats::Result<formats::RulesFile> rules = open_rules(arguments.text("--rules"));
    if (!rules) return bad_input(rules.error());
    if (const auto played = online::lobby_rules(*rules); !played) return bad_input(played.error());

    const auto start = std::chrono::steady_clock::now();
    const formats::Result<MatchResult> match = play_online(*lobby, *rules, static_cast<int>(*level));
    if (!match) return failed(match.error());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const bool json = arguments.has("--json");
    print_matches({*match}, static_cast<int>(*level), "in lobby " + lobby->lobby, taken.count(), json,
                  {{"records", Value::List(match->records.begin(), match->records.end())}});
    if (json) return Exit::Done;
    for (const std::string& id : match->records) print(lobby->server.text() + "api/records/" + id + '\n');
    return Exit::Done;
}

Exit run_bot(const Arguments& arguments) {
    if (arguments.has("--server")) return run_online(arguments);
    if (arguments.has("--lobby")) return bad_input(formats::fail("--lobby", "needs --server").value());
    const formats::Result<BotGames> games = read_games(arguments);
    if (!games) return bad_input(games.error());
    if (arguments.has("--rival")) return run_versus(arguments, *games);
    const auto start = std::chrono::steady_clock::now();
    const std::vector<BotResult> results = play_with_progress(*games);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    (arguments.has("--json") ? print_json : print_for_people)(results, taken.count(), games->paced);
    return Exit::Done;
}

}  // namespace

Subcommand bot_command() {
    return {"bot",
            "Let the bot play whole games, on all cores",
            {{"--rules", "RULES", "A preset's name or a rules file", Need::Required},
             {"--games", "N", "How many games, on consecutive seeds (1)"},
             {"--seed", "N", "The first game's seed (a stage's own, or 1)"},
             {"--max-pieces", "N", "Stop a game after this many pieces (10000)"},
             {"--level", "1-5", "From a beginner to full strength (5)"},
             {"--rival", "1-5", "Play matches of versus against this level"},
             {"--server", "URL", "Play one match online, on the server at this http(s):// address"},
             {"--lobby", "CODE", "The lobby to join there, or to make for two"},
             {"--paced", "", "Let time pass, at the level's own pace and under gravity"},
             {"--straight", "", "Only drop pieces straight, with no tucks"},
             {"--threads", "N", "Play this many games at once (one for each core)"},
             json_flag()},
            run_bot};
}

}  // namespace roomfall::cli
