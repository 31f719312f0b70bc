#pragma once

#include <array>

#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "play/history.hpp"
#include "play/replay.hpp"

namespace roomfall::play {

// A game in play, with its recording. Everything that happens to the game comes in through here.
class Match {
public:
    Match(const formats::RulesFile& rules, std::uint64_t seed, formats::Occasion occasion = {});
    // After the script's commands. Unranked.
    explicit Match(const formats::Script& script);
    // "Play on from here", in any game but versus. Unranked.
    explicit Match(const Replay& replay);
    // Continues an unfinished record, ranked if it was. Fails if its commands do not give its result.
    static formats::Result<Match> resume(const Record& saved);
    // After the script's commands, unless they end it. It can be undone, and stays ranked.
    static Match puzzle(const formats::Script& script);
    // With no gravity at first, and no goal. Unranked; it can be undone and edited.
    static Match practice(formats::RulesFile rules, std::uint64_t seed);
    // The record's game from its start, with the same pieces. It must be one that can_race().
    static Match race(const Record& ghost);

    // These do nothing once the match has ended.
    Events apply(Command command);
    Events tick();
    // `live` must have no problem. Does nothing if the rules are fixed.
    void change_rules(const LiveRules& live);
    // Returns whether it changed anything.
    bool edit(const Edit& change);
    // "End game": the score stands and is ranked. The game itself stays as it was, so ask ended() here, not there.
    void give_up();
    // As for two games: call it just before both tick.
    friend std::array<Events, 2> referee(Match& a, Match& b);

    // A step is a piece, a hold, an edit or a change of rules. Each returns whether there was one.
    bool undo();
    bool redo();
    bool undoable() const { return history_.has_value(); }
    bool can_undo() const { return history_ && history_->can_undo(game_); }
    bool can_redo() const { return history_ && history_->can_redo(game_); }

    // For a hint.
    void mark_unranked() { record_.summary.ranked = false; }

    const Game& game() const { return game_; }
    Status status() const { return ended() && !game_.ended() ? Status::Over : game_.status(); }
    formats::Ending ending() const;
    bool ended() const { return ending() != formats::Ending::Unfinished; }
    bool ranked() const { return record_.summary.ranked; }
    const formats::Occasion& occasion() const { return record_.summary.occasion; }
    bool rules_fixed() const { return occasion() != formats::Occasion{}; }
    // Whether this change would move a ranked game from its own score table to "mixed".
    bool would_mix(const LiveRules& live) const;
    std::size_t steps() const { return record_.steps.size(); }

    // As the game began. It has the pictures' paths, unless the match came from a record.
    formats::RulesFile rules_file() const { return {record_.summary.rules_name, game_.rules(), look_}; }
    const formats::RulesLook& look() const { return look_; }
    // Takes the pictures of `look` if it is this match's own but for their paths, and the match has none.
    void find_pictures(const formats::RulesLook& look) {
        if (formats::without_paths(look) == look_) look_ = look;
    }

    // The game so far, with no player's name yet.
    Record record(formats::Date date) const;
    // The same for a round of versus.
    Record record(formats::Date date, const Match& rival) const;

private:
    Match(std::string rules_name, Setup setup, formats::RulesLook look);
    Match(Record record, const Playhead& playhead);

    void keep_history() { history_.emplace(game_, record_.steps); }
    void mark();
    Events marking(Events events);
    void count_changes();

    Record record_;  // Its result is filled in by record().
    formats::RulesLook look_;
    Game game_;
    std::optional<History> history_;
    int changes_ = 0;  // Edits, and changes of the rules.
    bool gave_up_ = false;
};

// Puzzles and versus are not raced, and neither is a game whose player changed the position or the rules.
bool can_race(const Record& record);

}  // namespace roomfall::play
