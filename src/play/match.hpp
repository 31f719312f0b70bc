#pragma once

#include "formats/rules_file.hpp"
#include "formats/script.hpp"
#include "play/replay.hpp"

namespace roomfall::play {

// A game in play, with its recording. Everything that happens to the game comes in through here.
class Match {
public:
    Match(const formats::RulesFile& rules, std::uint64_t seed);
    // After the script's commands. Unranked.
    explicit Match(const formats::Script& script);
    // "Play on from here". Unranked.
    explicit Match(const Replay& replay);
    // Continues an unfinished record, ranked if it was. Fails if its commands do not give its result.
    static formats::Result<Match> resume(const Record& saved);

    // These do nothing once the match has ended.
    Events apply(Command command);
    Events tick();
    // `live` must have no problem.
    void change_rules(const LiveRules& live);
    // "End game": the score stands and is ranked. The game itself stays as it was, so ask ended() here, not there.
    void give_up();

    // For a bot, a hint or an undo.
    void mark_unranked() { record_.summary.ranked = false; }

    const Game& game() const { return game_; }
    Status status() const { return ended() ? Status::Over : game_.status(); }
    formats::Ending ending() const;
    bool ended() const { return ending() != formats::Ending::Unfinished; }
    bool ranked() const { return record_.summary.ranked; }
    // Whether this change would move a ranked game from its own score table to "mixed".
    bool would_mix(const LiveRules& live) const;

    // As the game began. It has the pictures' paths, unless the match came from a record.
    formats::RulesFile rules_file() const { return {record_.summary.rules_name, game_.rules(), look_}; }
    const formats::RulesLook& look() const { return look_; }
    // Takes the pictures of `look` if it is this match's own but for their paths, and the match has none.
    void find_pictures(const formats::RulesLook& look) {
        if (formats::without_paths(look) == look_) look_ = look;
    }

    // The game so far, with no player's name yet.
    Record record(formats::Date date) const;

private:
    Match(std::string rules_name, Setup setup, formats::RulesLook look);
    Match(Record record, const Playhead& playhead);

    Record record_;  // Its result is filled in by record().
    formats::RulesLook look_;
    Game game_;
    int rule_changes_ = 0;
    bool gave_up_ = false;
};

}  // namespace roomfall::play
