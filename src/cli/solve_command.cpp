#include <fmt/format.h>

#include "bot/solver.hpp"
#include "cli/subcommand.hpp"
#include "formats/script.hpp"

namespace roomfall::cli {
namespace {

constexpr bot::Nodes nodes_per_effort = 1'000'000;
constexpr std::uint64_t default_effort = bot::default_solver_limit / nodes_per_effort;
constexpr std::uint64_t most_effort = 1'000'000;

// `game` is where the script ends.
void append_moves(const std::vector<bot::Plan>& moves, Game game, formats::Script& script) {
    const auto take = [&](formats::ScriptStep step) {
        script.steps.push_back(step);
        formats::play_steps({step}, game);
    };
    const auto settle = [&] {
        if (game.status() == Status::Erasing) take(formats::Settle{});
    };
    settle();
    for (const bot::Plan& move : moves) {
        for (const Command command : move.commands) take(command);
        settle();
    }
}

Exit run_solve(const Arguments& arguments) {
    const formats::Result<std::uint64_t> effort = arguments.number("--effort", default_effort, 1, most_effort);
    if (!effort) return bad_input(effort.error());
    const std::string file = arguments.text("SCRIPT");
    formats::Result<formats::Script> script = open_script(file);
    if (!script) return bad_input(script.error());
    const auto error = [&](const std::string& cause) {
        return formats::fail(file == "-" ? "standard input" : file, cause).value();
    };
    if (!script->setup.rules.goal.set()) {
        return bad_input(error(R"(has no goal to reach; give its rules one, as in "goal": "empty")"));
    }

    const Game game = run_script(*script);
    bot::Solver solver;
    solver.start(game, static_cast<bot::Nodes>(*effort) * nodes_per_effort);
    solver.think(bot::unlimited);
    if (solver.solution().verdict == bot::Solved::Found) {
        append_moves(solver.solution().moves, game, *script);
        print(formats::write_script(*script));
        return Exit::Done;
    }
    if (game.rules().goal.kind == GoalKind::Fill && game.live().kill.any()) {
        return failed(error("there is no solution: full layers stay only if kill_x, kill_z and kill_plane are false"));
    }
    if (solver.solution().verdict == bot::Solved::Impossible) {
        const char* const when = game.ended()            ? ": the game is lost already"
                                 : script->steps.empty() ? ""
                                                         : " after its commands";
        return failed(error(fmt::format("there is no solution{}", when)));
    }
    const bool endless = script->setup.rules.piece_limit == 0;
    return failed(error(fmt::format("gave up at effort {}; try --effort {}, or {} piece_limit", *effort,
                                    std::min(*effort * 10, most_effort), endless ? "set a" : "a lower")));
}

}  // namespace

Subcommand solve_command() {
    return {"solve",
            "Print a script with the commands that reach its goal",
            {script_argument(),
             {"--effort", "N", fmt::format("Give up after N million nodes of search; {} by default", default_effort)}},
            run_solve};
}

}  // namespace roomfall::cli
