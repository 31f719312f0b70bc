#include "app/screens/results.hpp"

#include "app/navigation/screen.hpp"
#include "formats/limits.hpp"
#include "play/rules/table_name.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

Results::Results(Services& services, const play::Session& session, play::StoredResult result, std::string remark)
    : services_(services),
      session_(session),
      record_(std::move(result.record)),
      id_(std::move(result.id)),
      table_(play::table_name(record_.setup.rules, record_.summary.result.ranked_rules, record_.summary.occasion)),
      remark_(std::move(remark)) {}

void Results::update() {
    const play::ScoreBook& scores = services_.profile.scores;
    if (ranking_known_ || !scores.ready()) return;
    ranking_known_ = true;
    const int rank = scores.rank_of(id_).value_or(play::table_rows + 1);
    if (rank <= play::table_rows) prompt_.emplace(services_.profile.settings.last_name);
    if (rank == 1 && record_.summary.result.tally.score > 0) services_.presentation.mixer.play({audio::Sound::NewBest});
}

void Results::store_name() {
    if (!prompt_) return;
    const std::string name = formats::tidy_line(prompt_->name(), formats::max_player_name);
    if (std::exchange(record_.summary.player, name) == name) return;
    if (const auto renamed = services_.profile.scores.rename_player(id_, name); !renamed)
        services_.notifier.report_error("The name could not be stored. " + renamed.error().message);
}

void Results::accept_name() {
    if (!prompt_) return;
    store_name();
    services_.profile.settings.last_name = record_.summary.player;
    prompt_.reset();
}

std::string Results::remark() {
    const ui::Gui& gui = services_.presentation.gui;
    const auto* daily = record_.summary.as<formats::occasion::Daily>();
    const int streak =
        daily != nullptr && !services_.profile.reading() ? services_.profile.progress().streak(daily->day) : 0;
    if (streak == 0) return remark_;
    return gui.tr("Streak: {}"_t, {ui::number(gui, streak)}) + (remark_.empty() ? "" : "  ·  " + remark_);
}

std::optional<ui::ResultChoice> Results::draw(ui::Phrase way_out) {
    const play::ScoreBook& scores = services_.profile.scores;
    const std::optional<play::ScoreTable> table = scores.table(table_);
    const bool has_best = table && !table->rows.empty();
    const std::optional<int> rank = scores.rank_of(id_);
    return card_.draw(services_.presentation.gui, {.game = session_.game(),
                                                   .remark = remark(),
                                                   .can_race = has_best && table->mode != play::Mode::Classic,
                                                   .can_copy = rank && session_.mode() == play::Mode::Daily,
                                                   .table = rank && table ? &*table : nullptr,
                                                   .own_id = id_,
                                                   .rank = rank,
                                                   .way_out = way_out,
                                                   .prompt = prompt_ ? &*prompt_ : nullptr});
}

std::optional<Route> Results::act_on(ui::ResultChoice choice) {
    switch (choice) {
        case ui::ResultChoice::Race:
            return race_stored(services_, services_.profile.scores.table(table_).value().rows.front().id);
        case ui::ResultChoice::WatchRow: return watch_stored(services_, card_.watched());
        case ui::ResultChoice::Watch:
        case ui::ResultChoice::Review:
            return route::Watch{record_, {.look = session_.look(), .review = choice == ui::ResultChoice::Review}};
        case ui::ResultChoice::Copy:
            copy_daily_result(services_, std::get<formats::occasion::Daily>(record_.summary.occasion).day);
            break;
        case ui::ResultChoice::Export: export_record(services_, record_); break;
        case ui::ResultChoice::Named: accept_name(); break;
        default: return route::Back{};
    }
    return std::nullopt;
}

}  // namespace roomfall::app
