#include "app/results.hpp"

#include "app/play_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/title_screen.hpp"
#include "formats/limits.hpp"
#include "play/table_name.hpp"
#include "ui/calendar.hpp"
#include "ui/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

std::string store_game(Shell& shell, formats::Record& record) {
    if (record.summary.player.empty()) record.summary.player = shell.settings.last_name;
    shell.scores.refresh();
    const auto stored = shell.scores.store(record);
    if (!stored) shell.complain("This game could not be stored. " + stored.error().message);
    if (shell.backup_reminder == Shell::Reminder::NotYet) {
        shell.backup_reminder = Shell::Reminder::Due;
        shell.host.ask_to_keep_data();
    }
    return stored.value_or("");
}

void copy_daily_result(Shell& shell, play::Day day) {
    const std::string line = ui::daily_line(shell.gui, shell.progress(), day);
    if (line.empty()) return;
    shell.host.set_clipboard(line);
    shell.tell(shell.gui.say("Copied: {}"_t, {line}));
}

Results::Results(Shell& shell, const play::Match& match, std::string remark)
    : shell_(shell),
      record_(match.record(shell.host.date())),
      table_(play::table_name(match.game().rules(), match.game().ranked_rules(), match.occasion())),
      id_(store_game(shell, record_)),
      remark_(std::move(remark)),
      of_a_mode_(play::mode_of(match.game().rules(), match.occasion()) != play::Mode::Classic || match.undoable()),
      card_(shell.settings.last_name) {
    look_up_rank();
}

void Results::look_up_rank() {
    if (!shell_.scores.ready()) shell_.scores.work();
    if (ranking_known_ || !shell_.scores.ready()) return;
    ranking_known_ = true;
    const int rank = shell_.scores.rank_of(id_).value_or(play::table_rows + 1);
    if (rank <= play::table_rows) card_.ask_name();
    if (rank == 1 && record_.summary.result.tally.score > 0) shell_.mixer.play({audio::Sound::NewBest});
}

void Results::accept_name() {
    if (!naming()) return;
    card_.stop_asking();
    const std::string name = formats::tidy_line(card_.name(), formats::max_player_name);
    shell_.settings.last_name = name;
    if (std::exchange(record_.summary.player, name) == name) return;
    if (const auto renamed = shell_.scores.rename_player(id_, name); !renamed) {
        shell_.complain("The name could not be stored. " + renamed.error().message);
    }
}

void Results::leave() { shell_.go<TitleScreen>(Landing{.modes = of_a_mode_}); }

void Results::go_back() {
    if (!naming()) leave();
    accept_name();
}

std::string Results::remark() {
    const auto* daily = record_.summary.as<formats::occasion::Daily>();
    const int streak = daily != nullptr ? shell_.progress().streak(daily->day) : 0;
    if (streak == 0) return remark_;
    return shell_.gui.say("Streak: {}"_t, {ui::number(shell_.gui, streak)}) +
           (remark_.empty() ? "" : "  ·  " + remark_);
}

bool Results::show(const Game& game, const formats::RulesLook& look) {
    look_up_rank();
    const std::optional<play::ScoreTable> table = shell_.scores.table(table_);
    const bool has_best = table && !table->rows.empty();
    const std::optional<int> rank = shell_.scores.rank_of(id_);
    const auto* daily = record_.summary.as<formats::occasion::Daily>();
    const std::optional<ui::ResultChoice> choice =
        card_.draw(shell_.gui, {.game = game,
                                .remark = remark(),
                                .can_race = has_best && table->mode != play::Mode::Classic,
                                .can_copy = has_best && daily != nullptr,
                                .table = rank && table ? &*table : nullptr,
                                .own_id = id_,
                                .rank = rank,
                                .way_out = of_a_mode_ ? "Modes"_t : "Title"_t});
    if (!choice) return false;
    const Landing back = of_a_mode_ ? Landing{.modes = true} : Landing{.table = rank ? table_ : ""};
    switch (*choice) {
        case ui::ResultChoice::Again: return true;
        case ui::ResultChoice::Race: race_stored(shell_, table.value().rows.front().id); break;
        case ui::ResultChoice::Copy:
            copy_daily_result(shell_, std::get<formats::occasion::Daily>(record_.summary.occasion).day);
            break;
        case ui::ResultChoice::Named: accept_name(); break;
        case ui::ResultChoice::Leave: leave(); break;
        case ui::ResultChoice::Export: export_record(shell_, record_); break;
        case ui::ResultChoice::WatchRow: watch_stored(shell_, card_.watched(), back); break;
        case ui::ResultChoice::Watch:
        case ui::ResultChoice::Review:
            shell_.go<ReplayScreen>(record_,
                                    Watching{.look = look, .review = choice == ui::ResultChoice::Review, .back = back});
    }
    return false;
}

}  // namespace roomfall::app
