#pragma once

#include "play/round/ghost.hpp"
#include "play/round/splits.hpp"
#include "play/round/versus_match.hpp"
#include "play/scores/record_files.hpp"
#include "play/session/plan.hpp"

namespace roomfall::play {

// One sitting of one mode, from its start to its finish: a game, a puzzle, practice, a timed run or a match of versus.
// It holds the round in play and applies the mode's Policy to whatever is asked of it. It knows nothing of files or
// screens: the SessionManager saves and stores it, and a screen shows it.
//
// Where a function takes no player, it means the first, who is the only one outside versus.
class Session {
public:
    // `now` is when it begins.
    explicit Session(Plan plan, formats::Date now = 0);

    // A long opening or saved game is played in slices, and a puzzle is generated in them. Until then nothing else may
    // be asked of the session.
    bool loading() const { return loader_ || generating() || opening_done_ < plan_.opening.size(); }
    bool generating() const { return plan_.lineup && !plan_.so_far && !run_; }
    float loading_progress() const;
    // Whether it is loading, or has the later puzzles of a run to generate while it is played.
    bool has_work() const;
    void load_more();
    // Why the saved game cannot go on, if it cannot.
    const std::optional<std::string>& load_failure() const { return load_failure_; }

    // These do nothing once the player's game has ended, or where the mode forbids them.
    Events apply(Command command, int player = 0);
    // `live` must have no problem.
    void change_rules(const LiveRules& live);
    // Returns whether it changed anything.
    bool edit(const Edit& change);
    // "End game": the score stands.
    void give_up();
    // For a hint.
    void mark_unranked();
    // A key, button or finger has been pressed to steer the first player's piece.
    void count_key() { keys_ += loading() || ended() ? 0 : 1; }
    // Each returns whether there was something to take back or to bring back.
    bool undo() { return go_back(&RecordedGame::undo); }
    bool redo() { return go_back(&RecordedGame::redo); }
    bool undo_all() { return go_back(&RecordedGame::undo_all); }
    // In a timed run: leaves the puzzle in hand unsolved.
    void skip();

    // One tick of every game. Returns what happened to the first; the others' is to be taken after each.
    Events tick();
    Events take_events(int player) { return round_.take_events(player); }
    Events take_ghost_events() { return std::exchange(ghost_events_, {}); }
    // In versus, once a round has ended and the match has not.
    void next_round();

    const Plan& plan() const { return plan_; }
    Mode mode() const { return plan_.mode; }
    Policy policy() const { return policy_of(plan_.mode); }
    const Round& round() const { return loader_ ? loader_->round() : round_; }
    const Game& game(int player = 0) const { return round()[player].game(); }
    Status status() const { return round()[0].status(); }
    // None outside a timed run, and while it is loading.
    const std::optional<Run>& run() const { return run_; }
    // Of a run's clock, or else of the game's.
    Tick ticks() const { return run_ ? run_->ticks() : game().ticks(); }
    const VersusMatch& match() const { return match_; }
    // Null if none is being raced.
    const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    const formats::RulesLook& look() const { return plan_.look; }
    bool ranked() const { return plan_.ranked; }
    // None if the game has no medals, or its rules have been changed.
    std::optional<Marks> marks() const;
    std::int64_t keys() const { return keys_; }
    const Splits& splits() const { return splits_; }
    bool rules_fixed() const { return policy().fixed_rules || plan_.chases(); }
    // Whether any change of rules but a higher speed would move the game from its own score table to "mixed".
    bool can_mix() const;

    // Every game of the round has.
    bool ended() const { return round().ended(); }
    // There is nothing more to play: not an undo, and not another round.
    bool finished() const;
    // The player has done nothing that is worth keeping.
    bool empty() const;

    // The round so far, with no player's name.
    Record record(formats::Date date, int player = 0) const;
    // The record to store for a round that is over, once. Of two people's, it is the winner's.
    std::optional<Record> take_result(formats::Date date);
    // What Plan::resume() takes. The session must not be finished.
    Record saved_record(formats::Date date) const;

private:
    std::vector<CommandSource> live_sources() const;
    void load_record(Playhead& playhead);
    void play_opening();
    void end_opening(Round& round);
    void take_stock();
    void take_the_first_puzzle(const bot::GeneratedPuzzle& puzzle);
    void set_up(const Setup& setup);
    bool go_back(bool (RecordedGame::*way)());
    // Whether the game in hand takes no more commands, and cannot be undone.
    bool closed() const;
    bool leg_over(const Run& run) const;
    void tick_in(Run& run);

    Plan plan_;
    formats::Date began_;
    Round round_;
    VersusMatch match_;
    std::optional<Run> run_;
    bool skipping_ = false;  // Until the next puzzle is ready.
    std::optional<Ghost> ghost_;
    Events ghost_events_;
    std::string ghost_text_;

    std::optional<Playhead> loader_;  // It has the round until the record has been played.
    std::size_t opening_done_ = 0;
    Tick waited_ = 0;  // In the opening's present step.
    std::optional<std::string> load_failure_;
    std::size_t opening_steps_ = 0;  // What the game had when the player took over.
    std::int64_t opening_pieces_ = 0;

    std::int64_t keys_ = 0;
    Splits splits_;
    bool hinted_ = false;
    bool gave_up_ = false;
    bool result_taken_ = false;
};

}  // namespace roomfall::play
