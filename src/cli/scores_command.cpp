#include <fmt/format.h>

#include "cli/subcommand.hpp"
#include "formats/json.hpp"
#include "platform/disk_storage.hpp"
#include "play/scores/score_book.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::cli {
namespace {

using formats::Value;

void print_scores_as_json(const play::ScoreBook& book) {
    Value::List rows;
    for (const play::ScoreTable& table : book.tables()) {
        int rank = 0;
        for (const play::ScoreRow& row : table.rows) {
            rows.emplace_back(Value::Table{{"table", table.name},
                                           {"rank", ++rank},
                                           {"name", row.summary.player},
                                           {"score", row.score()},
                                           {"ticks", row.summary.result.ticks},
                                           {"date", formats::date_text(row.summary.date)},
                                           {"replay", book.path_of(row.id).string()}});
        }
    }
    print(to_json_lines(Value(std::move(rows))));
}

void print_scores(const play::ScoreBook& book) {
    std::string_view gap;
    for (const play::ScoreTable& table : book.tables()) {
        if (table.rows.empty()) continue;
        print(fmt::format("{}{} ({}): {}\n", std::exchange(gap, "\n"), table.title, table.name, table.description));
        int rank = 0;
        for (const play::ScoreRow& row : table.rows) {
            print(fmt::format("{:>3}. {:>9}  {:>8}  {:.10}  {}\n", ++rank, row.score(),
                              table.by_time ? ui::race_time(row.ticks()) : ui::duration(row.ticks()),
                              formats::date_text(row.summary.date),
                              row.summary.player.empty() ? "-" : row.summary.player));
        }
    }
    if (gap.empty()) print("No scores yet.\n");
}

Exit run_scores(const Arguments& arguments) {
    platform::DiskStorage storage(arguments.data_dir());
    play::ScoreBook book(storage);
    const bool listed = book.refresh();
    book.finish();
    for (const std::string& notice : book.take_notices()) tell(notice);
    if (!listed) return Exit::Failed;
    (arguments.has("--json") ? print_scores_as_json : print_scores)(book);
    return Exit::Done;
}

}  // namespace

Subcommand scores_command() {
    return {"scores", "Print the ten best games of each score table", {json_flag()}, run_scores};
}

}  // namespace roomfall::cli
