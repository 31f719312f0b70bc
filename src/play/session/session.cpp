#include "play/session/session.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "play/rules/generated.hpp"

namespace roomfall::play {
namespace {

// In ticks of replay: some milliseconds.
constexpr int loading_slice = 150'000;
constexpr int command_cost = 10;
// While the player waits for a puzzle, and there is little to draw.
constexpr bot::Nodes waiting_slice = 8 * bot::generator_slice;
// A run shows a solved puzzle for this long, with its clock running.
constexpr Tick ticks_to_see_it_solved = 40;
// So that the saved game stays within a file's limit.
constexpr std::size_t largest_saved_ghost = formats::max_json_bytes / 4;

VersusMatch match_of(const Plan& plan) {
    if (!plan.so_far || !plan.so_far->save || plan.so_far->save->wins.size() != 2) return VersusMatch(plan.setup.seed);
    return {plan.setup.seed, plan.so_far->save->rounds, plan.so_far->save->wins};
}

}  // namespace

Session::Session(Plan plan, formats::Date now)
    : plan_(std::move(plan)),
      began_(now),
      round_(plan_.setup, live_sources(), Keep::Everything),
      match_(match_of(plan_)) {
    if (plan_.ghost) {
        ghost_.emplace(*plan_.ghost);
        ghost_text_ = write_record(*plan_.ghost);
        if (ghost_text_.size() > largest_saved_ghost) ghost_text_.clear();
    }
    if (plan_.so_far) {
        const formats::Summary& summary = plan_.so_far->summary;
        began_ = summary.began.value_or(summary.date);
        hinted_ = !plan_.ranked && plan_.occasion != formats::Occasion{};
        opening_done_ = plan_.opening.size();
        if (plan_.so_far->save && !plan_.stop_at) keys_ = plan_.so_far->save->keys;
        opening_steps_ = plan_.so_far->save && !plan_.stop_at ? plan_.so_far->save->opening : 0;
        loader_.emplace(*plan_.so_far, Keep::Everything);
        if (opening_steps_ == 0) end_opening(loader_->round());
    } else if (plan_.opening.empty()) {
        end_opening(round_);
    }
    load_more();
}

std::vector<CommandSource> Session::live_sources() const {
    if (plan_.mode != Mode::Versus) return {source::Local{}};
    if (plan_.rival.kind != Rival::Kind::Bot) return {source::Local{}, source::Local{}};
    return {source::Local{}, source::Bot{plan_.rival.level}};
}

float Session::loading_progress() const {
    if (!loader_) return static_cast<float>(opening_done_) / static_cast<float>(plan_.opening.size() + 1);
    const std::int64_t whole =
        plan_.stop_at.value_or(plan_.so_far->summary.result.ticks + std::ssize(plan_.so_far->steps));
    return std::min(1.F, static_cast<float>(loader_->progress()) / static_cast<float>(whole + 1));
}

bool Session::has_work() const {
    return loading() ||
           (run_ && !finished() && run_->place() + 1 < run_puzzles && plan_.lineup->busy(run_->place() + 1));
}

void Session::load_more() {
    if (loader_) {
        load_record(*loader_);
    } else if (generating()) {
        if (plan_.lineup->at(0) == nullptr) plan_.lineup->work(0, waiting_slice);
        if (const bot::GeneratedPuzzle* first = plan_.lineup->at(0)) take_the_first_puzzle(*first);
    } else if (loading()) {
        play_opening();
    } else if (run_ && has_work()) {
        plan_.lineup->work(run_->place() + 1, leg_over(*run_) ? waiting_slice : bot::generator_slice);
    }
}

void Session::take_the_first_puzzle(const bot::GeneratedPuzzle& puzzle) {
    set_up(puzzle.draft.setup);
    if (auto* generated = std::get_if<formats::occasion::Generated>(&plan_.occasion)) {
        generated->id = puzzle.id;
        plan_.look.blurb = script_of(*generated, puzzle.draft).look.blurb;
        plan_.lineup.reset();
    } else {
        run_.emplace(puzzle.id);
    }
}

void Session::set_up(const Setup& setup) {
    plan_.setup = setup;
    round_ = Round(setup, live_sources(), Keep::Everything);
    end_opening(round_);
}

void Session::load_record(Playhead& playhead) {
    const auto arrived = [&] {
        return playhead.finished() || (plan_.stop_at && playhead.progress() >= *plan_.stop_at);
    };
    for (int left = loading_slice; left > 0 && !arrived();) {
        const bool in_opening = playhead.steps_done() < opening_steps_;
        left -= playhead.advance_at_a_cost();
        if (in_opening && playhead.steps_done() == opening_steps_) end_opening(playhead.round());
        if (ghost_) ghost_->follow(playhead.game());
        splits_.follow(playhead.game());
    }
    if (!arrived()) return;

    if (!plan_.stop_at) load_failure_ = playhead.mismatch();
    run_ = playhead.run();
    if (run_) plan_.setup = playhead.game().setup();
    round_ = std::move(playhead.round());
    round_.set_sources(live_sources());
    loader_.reset();
    if (plan_.stop_at) {
        end_opening(round_);
    } else if (!load_failure_ && (finished() || (ended() && !policy().undo) ||
                                  plan_.so_far->summary.result.ending == formats::Ending::GaveUp)) {
        load_failure_ = "it has already ended";
    }
}

void Session::play_opening() {
    RecordedGame& game = round_[0];
    for (int left = loading_slice; left > 0 && loading(); --left) {
        const bool done =
            game.ended() || std::visit(Overloaded{[&](Command command) {
                                                      left -= command_cost;
                                                      game.apply(command);
                                                      return true;
                                                  },
                                                  [&](formats::Wait wait) { return waited_ >= wait.ticks; },
                                                  [&](formats::Settle) { return game.status() != Status::Erasing; }},
                                       plan_.opening[opening_done_]);
        if (done)
            ++opening_done_;
        else
            game.tick();
        waited_ = done ? 0 : waited_ + 1;
    }
    if (loading()) return;
    // As in a puzzle that `solve` has printed with its solution.
    if (plan_.mode == Mode::Puzzle && game.ended()) round_ = Round(plan_.setup, live_sources(), Keep::Everything);
    end_opening(round_);
}

void Session::end_opening(Round& round) {
    opening_steps_ = round[0].steps().size();
    opening_pieces_ = round[0].game().tally().placed;
    if (policy().undo) round[0].begin_history();
}

void Session::change_rules(const LiveRules& live) {
    if (!rules_fixed()) round_[0].change_rules(live);
}

bool Session::edit(const Edit& change) { return policy().edits && round_[0].edit(change); }

void Session::give_up() {
    if (!policy().can_end) return;
    round_[0].give_up();
    gave_up_ = true;
}

void Session::mark_unranked() { hinted_ = std::exchange(plan_.ranked, false) || hinted_; }

void Session::skip() { skipping_ = skipping_ || (run_ && !closed()); }

bool Session::closed() const { return loading() || finished() || skipping_ || (run_ && game().win() != nullptr); }

// The clock of a run is never turned back, so its game waits until it is level again. Nothing falls meanwhile.
bool Session::go_back(bool (RecordedGame::*way)()) {
    if (closed() || !(round_[0].*way)()) return false;
    while (run_ && !ended() && game().ticks() < run_->leg_ticks()) round_[0].tick();
    return true;
}

bool Session::leg_over(const Run& run) const {
    return skipping_ || (game().win() != nullptr && run.leg_ticks() >= game().ticks() + ticks_to_see_it_solved);
}

// If the next puzzle is not ready, the clock waits for it.
void Session::tick_in(Run& run) {
    if (!leg_over(run)) {
        run.tick();
        round_.advance();
    } else if (const bot::GeneratedPuzzle* next = plan_.lineup->at(run.place() + 1)) {
        run.go_on(round_[0], next->id);
        set_up(next->draft.setup);
        skipping_ = false;
    }
}

Events Session::tick() {
    if (run_ && !finished()) {
        tick_in(*run_);
        return round_.take_events(0);
    }
    if (closed() || ended()) return {};
    round_.advance();
    if (ghost_) ghost_events_ = ghost_->follow(game());
    take_stock();
    return round_.take_events(0);
}

Events Session::apply(Command command, int player) {
    if (closed() || ended()) return {};
    Events events = round_[player].apply(command);
    take_stock();
    return events;
}

void Session::take_stock() {
    splits_.follow(game());
    if (plan_.mode == Mode::Versus && ended()) match_.end_round(round_);
}

void Session::next_round() {
    assert(ended() && !finished());
    plan_.setup.seed = match_.seed();
    round_ = Round(plan_.setup, live_sources(), Keep::Everything);
    keys_ = 0;
    result_taken_ = false;
}

std::optional<Marks> Session::marks() const {
    std::optional<LiveRules> ranked = game().ranked_rules();
    if (ranked) ranked->speed = plan_.setup.rules.live.speed;
    return ranked == plan_.setup.rules.live ? plan_.marks : std::nullopt;
}

bool Session::can_mix() const {
    return !ended() && !rules_fixed() && ranked() && game().ranked_rules() && game().tally().placed > 0;
}

bool Session::finished() const {
    if (loading()) return false;
    if (plan_.mode == Mode::Versus) return match_.winner().has_value();
    if (run_) return gave_up_ || run_->ticks_left() == 0 || (run_->place() + 1 == run_puzzles && leg_over(*run_));
    return gave_up_ || (ended() && !(policy().undo && game().loss() != nullptr));
}

bool Session::empty() const {
    if (hinted_ || match_.rounds() > 0 || (run_ && run_->place() > 0) || (policy().edits && round()[0].changes() > 0))
        return false;
    for (int player = 0; player < round().players(); ++player) {
        if (game(player).tally().placed > opening_pieces_ &&
            !std::holds_alternative<source::Bot>(round().source(player)))
            return false;
    }
    return true;
}

Record Session::record(formats::Date date, int player) const {
    Record record{{.date = date,
                   .rules_name = plan_.rules_name,
                   .ranked = plan_.ranked,
                   .result = round()[player].outcome(),
                   .occasion = plan_.occasion},
                  plan_.setup,
                  formats::without_paths(plan_.look),
                  round()[player].steps()};
    if (round().players() == 2) record.rival_steps = round()[1 - player].steps();
    if (run_) {
        using formats::Ending;
        record.setup = bot::draft_puzzle(run_->first()).value().setup;
        record.steps.clear();
        record.legs = run_->legs(round_[0]);
        record.summary.result = {gave_up_     ? Ending::GaveUp
                                 : finished() ? Ending::Won
                                              : Ending::Unfinished,
                                 run_->ticks(), run_->tally(game()), record.setup.rules.live};
    }
    const auto* daily = record.summary.as<formats::occasion::Daily>();
    if (daily != nullptr && formats::day_of(began_) == daily->day && formats::day_of(date) != daily->day)
        record.summary.began = began_;
    return record;
}

std::optional<Record> Session::take_result(formats::Date date) {
    const bool over = finished() || (plan_.mode == Mode::Versus && ended());
    if (!over || loading() || std::exchange(result_taken_, true)) return std::nullopt;
    const bool two_people = plan_.mode == Mode::Versus && plan_.rival.kind != Rival::Kind::Bot;
    return record(date, two_people && game(1).win() != nullptr ? 1 : 0);
}

Record Session::saved_record(formats::Date date) const {
    if (plan_.mode == Mode::Versus && ended()) {
        Session next = *this;
        next.next_round();
        return next.saved_record(date);
    }
    Record saved = record(date);
    if (plan_.mode == Mode::Daily) saved.summary.began = began_;
    saved.save = {.practice = plan_.mode == Mode::Practice,
                  .opening = opening_steps_,
                  .ghost = ghost_text_,
                  .rival_on_pad = plan_.rival.kind == Rival::Kind::Pad,
                  .rounds = match_.rounds(),
                  .wins = match_.rounds() > 0 ? match_.wins() : std::vector<int>{},
                  .keys = keys_,
                  .marks = plan_.marks,
                  .challenge = plan_.challenge};
    return saved;
}

}  // namespace roomfall::play
