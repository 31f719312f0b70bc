#include "app/screens/results.hpp"

#include "app/navigation/screen.hpp"
#include "app/services/sharing.hpp"
#include "formats/limits.hpp"
#include "play/round/challenge.hpp"
#include "play/rules/table_name.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/shared_page.hpp"

namespace roomfall::app {

using namespace ui::literals;

Results::Results(Services& services, const play::Session& session, play::StoredResult result, std::string remark)
    : services_(services),
      session_(session),
      record_(std::move(result.record)),
      id_(std::move(result.id)),
      table_(play::table_name(record_.setup.rules, record_.summary.result.ranked_rules, record_.summary.occasion)),
      remark_(std::move(remark)),
      stage_(play::place_in_journey(record_.summary.occasion)) {
    if (const auto marks = session.marks()) medal_ = play::medal_of(*marks, record_.setup.rules, record_.summary);
}

const formats::RulesFile* Results::next_stage() const {
    return stage_ && *stage_ + 1 < formats::journey().size() ? &formats::journey()[*stage_ + 1].file : nullptr;
}

std::optional<play::Lead> Results::lead_over_best(const std::optional<play::ScoreTable>& table) const {
    const play::ScoreRow* const best = table ? table->own_best(id_) : nullptr;
    if (best == nullptr || !services_.profile.scores.rank_of(id_)) return std::nullopt;
    const formats::Outcome& own = record_.summary.result;
    return play::Lead{best->by_time, best->by_time ? best->ticks() - own.ticks : own.tally.score - best->score()};
}

void Results::update(RoomView& room) {
    const play::ScoreBook& scores = services_.profile.scores;
    if (ranking_known_ || !scores.ready()) return;
    ranking_known_ = true;
    const int rank = scores.rank_of(id_).value_or(play::table_rows + 1);
    // The Journey has medals in place of a table, and does not stop for a name.
    if (rank <= play::table_rows && !stage_) prompt_.emplace(services_.profile.settings.last_name);
    audio::Mixer& mixer = services_.presentation.mixer;
    const bool new_best = rank == 1 && record_.summary.result.tally.score > 0;
    if (medal_ != play::Medal::None) {
        const int grade = static_cast<int>(medal_);
        mixer.play({audio::Sound::Medal, grade - 1});
        room.celebrate(scene::vec3(ui::colour_of(medal_)) / 255.F, grade + (new_best ? 1 : 0), session_.game());
    } else if (new_best) {
        mixer.play({audio::Sound::NewBest});
        room.celebrate(scene::ink::complete, 4, session_.game());
    }
}

void Results::store_name() {
    if (!prompt_) return;
    const std::string name = formats::tidy_line(prompt_->text(), formats::max_player_name);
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
    if (stage_ && next_stage() == nullptr && medal_ != play::Medal::None)
        return gui.tr("That was the last stage of the Journey."_t);
    const auto* daily = record_.summary.as<formats::occasion::Daily>();
    const int streak =
        daily != nullptr && !services_.profile.reading() ? services_.profile.progress().streak(daily->day) : 0;
    if (streak == 0) return remark_;
    return gui.tr("Streak: {}"_t, {ui::number(gui, streak)}) + (remark_.empty() ? "" : "  ·  " + remark_);
}

ui::ChallengeResult Results::challenge_result() const {
    const std::optional<formats::Challenge>& challenge = session_.plan().challenge;
    if (!challenge) return {};
    const ui::Gui& gui = services_.presentation.gui;
    const std::optional<play::Lead> lead = play::lead_over(*challenge, record_.summary.result);
    const bool beaten = lead && lead->amount > 0;
    std::string words =
        gui.tr(beaten ? "You beat {}"_t : "Still to beat: {}"_t,
               {(challenge->player.empty() ? "" : challenge->player + ", ") + ui::result_of(gui, *challenge)});
    return {lead ? words + "  ·  " + ui::lead_words(gui, *lead) : words, beaten};
}

std::optional<ui::ResultChoice> Results::draw(ui::Phrase way_out) {
    const play::ScoreBook& scores = services_.profile.scores;
    const std::optional<play::ScoreTable> table = scores.table(table_);
    const bool has_best = table && !table->rows.empty();
    const std::optional<int> rank = scores.rank_of(id_);
    const online::SharedStatus shared = services_.shared.games().status();
    return card_.draw(
        services_.presentation.gui,
        {.statistics = {session_.game(), session_.keys(), session_.splits().ticks(), lead_over_best(table)},
         .marks = session_.marks(),
         .medal = medal_,
         .next_stage = stage_ ? std::optional(next_stage()) : std::nullopt,
         .remark = remark(),
         .challenge = challenge_result(),
         .run = session_.run(),
         .can_race = has_best && table->mode != play::Mode::Classic && !session_.run(),
         .can_copy = rank && session_.mode() == play::Mode::Daily,
         .table = rank && table ? &*table : nullptr,
         .own_id = id_,
         .rank = rank,
         .way_out = way_out,
         .prompt = prompt_ ? &*prompt_ : nullptr,
         .shared = ui::shared_words(services_.presentation.gui, shared),
         .shared_rank = shared.kind == online::SharedStatus::Kind::Ranked});
}

std::optional<Route> Results::act_on(ui::ResultChoice choice) {
    switch (choice) {
        case ui::ResultChoice::Race:
            return race_stored(services_, services_.profile.scores.table(table_).value().rows.front().id);
        case ui::ResultChoice::Next: return route::Stage{*next_stage()};
        case ui::ResultChoice::WatchRow: return watch_stored(services_, card_.watched());
        case ui::ResultChoice::Watch:
        case ui::ResultChoice::Review:
            return route::Watch{record_, {.look = session_.look(), .review = choice == ui::ResultChoice::Review}};
        case ui::ResultChoice::Copy:
            copy_daily_result(services_, std::get<formats::occasion::Daily>(record_.summary.occasion).day);
            break;
        case ui::ResultChoice::Share: {
            route::Share share = sharing_of(record_);
            share.look = session_.look();
            return share;
        }
        case ui::ResultChoice::Named: accept_name(); break;
        default: return route::Back{};
    }
    return std::nullopt;
}

}  // namespace roomfall::app
