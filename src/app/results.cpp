#include "app/results.hpp"

#include <algorithm>

#include "app/replay_screen.hpp"
#include "app/title_screen.hpp"
#include "formats/limits.hpp"
#include "play/table_name.hpp"
#include "ui/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

Results::Results(Shell& shell, const play::Match& match)
    : shell_(shell),
      record_(match.record(shell.host.date())),
      table_(play::table_name(match.game().rules(), match.game().ranked_rules())),
      card_(shell.settings.last_name) {
    record_.summary.player = shell.settings.last_name;
    shell.scores.refresh();
    store();
    look_up_rank();
}

void Results::store() {
    const auto stored = shell_.scores.store(record_);
    if (!stored) return shell_.complain("This game could not be stored. " + stored.error().message);
    id_ = *stored;
    if (const auto removed = shell_.saved.remove(); !removed) shell_.complain(removed.error().message);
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

bool Results::show(const Game& game, const formats::RulesLook& look) {
    look_up_rank();
    const std::vector<play::ScoreTable> tables = shell_.scores.tables();
    const auto table =
        std::find_if(tables.begin(), tables.end(), [&](const auto& each) { return each.name == table_; });
    const std::optional<int> rank = shell_.scores.rank_of(id_);
    const std::optional<ui::ResultChoice> choice =
        card_.draw(shell_.gui, {.game = game,
                                .title = game.loss() != nullptr ? "Game over"_t : "Game ended"_t,
                                .cause = game.loss() != nullptr ? shell_.gui.say(ui::cause_of(game.loss()->cause)) : "",
                                .table = rank && table != tables.end() ? &*table : nullptr,
                                .own_id = id_,
                                .rank = rank});
    if (!choice) return false;
    switch (*choice) {
        case ui::ResultChoice::Again: return true;
        case ui::ResultChoice::Named: accept_name(); break;
        case ui::ResultChoice::Title: shell_.go<TitleScreen>(); break;
        case ui::ResultChoice::WatchRow: watch_stored(shell_, card_.watched(), table_); break;
        case ui::ResultChoice::Watch:
        case ui::ResultChoice::Review:
            shell_.go<ReplayScreen>(
                record_,
                Watching{.look = look, .review = choice == ui::ResultChoice::Review, .table = rank ? table_ : ""});
    }
    return false;
}

}  // namespace roomfall::app
