#include <fmt/format.h>

#include "cli/subcommand.hpp"
#include "formats/code.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/state.hpp"
#include "play/round/playhead.hpp"
#include "play/rules/table_name.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::cli {
namespace {

using formats::Ending;

// A game that the player ended is over too, though the rules would have let it go on.
Status status_of(const play::Record& record, const Game& game) {
    const Ending ending = record.summary.result.ending;
    if (!record.legs.empty() && ending != Ending::GaveUp) return ending == Ending::Won ? Status::Won : Status::Playing;
    return ending == Ending::GaveUp || ending == Ending::TooLong ? Status::Over : game.status();
}

// Of a timed run, it is the state of the last puzzle, and the key "run" has the rest.
void print_state_as_json(const play::Record& record, const play::Playhead& playhead) {
    const Game& game = playhead.game();
    formats::Value::Table state = formats::state_table(game);
    for (formats::Entry& entry : state) {
        if (entry.key == "status") entry.value = status_of(record, game);
    }
    state.push_back({"ending", record.summary.result.ending});
    if (const std::optional<play::Run>& run = playhead.run()) {
        state.push_back(
            {"run", formats::Value::Table{
                        {"score", run->tally(game).score}, {"ticks", run->ticks()}, {"points", run->points(game)}}});
    }
    print(formats::to_json_lines(std::move(state)));
}

void print_result(const play::Record& record, const play::Playhead& playhead) {
    const Game& game = playhead.game();
    const std::optional<play::Run>& run = playhead.run();
    const Tick ticks = run ? run->ticks() : game.ticks();
    const formats::Summary& summary = record.summary;
    const Tally tally = run ? run->tally(game) : game.tally();
    const auto line = [](std::string_view label, const auto& value) {
        print(fmt::format("{:<11} {}\n", label, value));
    };
    line("Player", summary.player.empty() ? "-" : summary.player);
    line("Date", formats::date_text(summary.date));
    line("Rules", run ? "a timed run of generated puzzles" : play::describe(game.rules()));
    line("Table", play::rank_cost(game.rules(), summary)
                      ? play::table_name(game.rules(), game.ranked_rules(), summary.occasion)
                      : "none: it is unranked");
    line("Status", formats::name_of(status_of(record, game)));
    line("Score", tally.score);
    line("Time", fmt::format("{} ({} ticks)", ui::duration(ticks), ticks));
    if (run) line("Solved", fmt::format("{} of {}", run->solved(game), play::run_puzzles));
    line("Pieces", tally.placed);
    line("Erased",
         fmt::format("X-lines {}, Z-lines {}, planes {}", tally.erased.x, tally.erased.z, tally.erased.plane));
    line("Best chain", tally.best_chain);
    if (!record.online) return;
    const auto place = [&](int number, const std::string& name, int bot) {
        line(fmt::format("Place {}", number), bot > 0 ? fmt::format("Bot {}", bot) : name);
    };
    place(record.online->place, summary.player, record.online->bot);
    for (const formats::OnlineRival& rival : record.online->rivals) place(rival.place, rival.name, rival.bot);
}

Exit run_replay(const Arguments& arguments) {
    const auto source = formats::argument_source(arguments.text("FILE"), formats::max_json_bytes);
    const formats::Result<play::Record> record =
        source.and_then(unpacker(formats::CodeKind::Record)).and_then(formats::read_record);
    if (!record) return bad_input(record.error());
    play::Playhead playhead(*record);
    playhead.play_to_end();
    (arguments.has("--json") ? print_state_as_json : print_result)(*record, playhead);
    const std::optional<std::string> mismatch = playhead.mismatch();
    return mismatch ? failed({source->label + ": the recorded result differs: " + *mismatch}) : Exit::Done;
}

}  // namespace

Subcommand replay_command() {
    return {"replay",
            "Play a record again, check its result and print the state",
            {{"FILE", "", "A record, or - for standard input", Need::Required}, json_flag()},
            run_replay};
}

}  // namespace roomfall::cli
