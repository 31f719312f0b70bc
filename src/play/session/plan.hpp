#pragma once

#include "formats/script.hpp"
#include "play/round/replay.hpp"
#include "play/rules/medal.hpp"
#include "play/rules/modes.hpp"
#include "play/session/lineup.hpp"

namespace roomfall::play {

// Who has the other room in versus.
struct Rival {
    enum class Kind : std::uint8_t { Bot, Keyboard, Pad };

    Kind kind = Kind::Bot;
    int level = 1;

    formats::occasion::Versus occasion() const {
        return {kind == Kind::Bot ? level : formats::occasion::Versus::person};
    }
    friend bool operator==(Rival, Rival) = default;
};

// All that it takes to start a session. Every way into a game is one of these functions.
struct Plan {
    // Of whichever mode the rules make it: Classic, a race or a stage.
    static Plan game(const formats::RulesFile& rules, std::uint64_t seed);
    static Plan daily(formats::Day day);
    // After the script's commands. Unranked.
    static Plan script(const formats::Script& script);
    // After the script's commands, unless they end it.
    static Plan puzzle(const formats::Script& script);
    // A script that has one: its game from the start, ranked as a race against a ghost is.
    static Plan take_up(const formats::Script& challenge);
    // One of those three, as the script is. Only a challenge is ranked.
    static Plan from_file(const formats::Script& script);
    // These two have a blank setup until their session has generated the puzzle. The occasion's draft is yet to be
    // found.
    static Plan generated(const formats::occasion::Generated& puzzle);
    static Plan run(std::uint64_t seed);
    static Plan lesson(const formats::Script& script);
    // With no gravity at first, and no goal.
    static Plan practice(formats::RulesFile rules, std::uint64_t seed);
    // The same from a script's position, after its commands.
    static Plan practice(const formats::Script& position);
    // The rules must suit versus.
    static Plan versus(const formats::RulesFile& rules, std::uint64_t seed, Rival rival);
    // The record's game from its start, with the same pieces. It must be one that can_race().
    static Plan race(Record ghost);
    // "Play on from here", in any game but versus and a timed run. Unranked.
    static Plan play_on(const Replay& replay);
    // A saved game, ranked if it was.
    static Plan resume(Record saved);

    // A new game of the same kind. A daily game, a puzzle, a challenge and a race against a ghost keep their own rules
    // and seed, and a stage all but a seed that is not its own.
    Plan again(const formats::RulesFile& rules, std::uint64_t seed) const;
    // A new game with these rules: in practice or versus, more of that.
    Plan with_rules(const formats::RulesFile& rules, std::uint64_t seed) const;
    formats::RulesFile rules_file() const { return {rules_name, setup.rules, look}; }

    formats::Script as_script() const;
    // Whether it is another game's rules and pieces, played again to beat it.
    bool chases() const { return ghost || challenge; }

    Mode mode = Mode::Classic;
    std::string rules_name;
    Setup setup;              // In a session of a timed run, that of the puzzle in hand.
    formats::RulesLook look;  // With no pictures' paths, if it came from a record.
    formats::Occasion occasion;
    bool ranked = true;
    std::optional<Marks> marks;
    Rival rival;
    std::shared_ptr<const Record> ghost;
    std::optional<formats::Challenge> challenge;
    std::shared_ptr<Lineup> lineup;  // Of the puzzles that are to be generated. Its work may be begun ahead.

    // What is played before the player takes over: a script's commands, or else a record.
    std::vector<formats::ScriptStep> opening;
    std::shared_ptr<const Record> so_far;
    std::optional<std::int64_t> stop_at;  // A Playhead::progress(). With none it is played to its end, and checked.
};

Mode mode_of_saved(const Record& saved);

}  // namespace roomfall::play
