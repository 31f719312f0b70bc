#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/game.hpp"
#include "formats/challenge.hpp"
#include "formats/date.hpp"
#include "formats/legs.hpp"
#include "formats/look.hpp"
#include "formats/medals.hpp"
#include "formats/occasion.hpp"
#include "formats/online_round.hpp"
#include "formats/steps.hpp"

// A whole game in one file, finished or saved. It needs no other file.
namespace roomfall::formats {

enum class Ending : std::uint8_t {
    Unfinished,
    Lost,
    GaveUp,
    TooLong,  // It reached the most ticks or steps that a record may hold.
    Won,
};

template <>
inline constexpr auto names_of<Ending> = name_table("unfinished", "lost", "gave_up", "too_long", "won");

// Where a game stood when it was recorded. Playing its steps must lead here.
struct Outcome {
    Ending ending = Ending::Unfinished;
    Tick ticks = 0;
    Tally tally;
    std::optional<LiveRules> ranked_rules;  // As Game::ranked_rules().

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

// With the rules, all that a score table needs.
struct Summary {
    std::string player;  // Tidy, and empty until it has been asked for.
    Date date = 0;
    std::string rules_name;  // RulesFile::name.
    bool ranked =
        true;  // False after a hint, or in practice or a prepared position other than a puzzle's or a stage's.
    Outcome result;
    Occasion occasion;
    bool received = false;      // Someone else played it.
    std::optional<Date> began;  // Of a daily game that is saved, or that was begun on its day and ended on a later one.

    // Null unless it was played as that.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&occasion);
    }

    friend bool operator==(const Summary&, const Summary&) = default;
};

// What else it takes to go on with a saved game: the key "save".
struct SaveState {
    std::int64_t order = 0;  // Greater in a game that was saved later, whatever the clock said.
    bool practice = false;
    std::size_t opening = 0;  // The steps that a script played before the player took over.
    std::string ghost;        // The record that is being raced, as the text of its file.
    bool rival_on_pad = false;
    int rounds = 0;         // Of a match of versus, before this one.
    std::vector<int> wins;  // In those rounds, by player.
    std::int64_t keys = 0;  // That have been pressed to steer.
    std::optional<Marks> marks;
    std::optional<Challenge> challenge;

    friend bool operator==(const SaveState&, const SaveState&) = default;
};

struct Record {
    Summary summary;
    Setup setup;
    RulesLook look;  // With no paths.
    std::vector<Step> steps;
    std::vector<Step> rival_steps;  // In versus, from the same setup.
    std::optional<SaveState> save;
    std::optional<OnlineRound> online;  // In place of rival_steps. Its occasion is versus with a person.
    std::vector<Leg> legs;              // Of a timed run, in place of steps. The setup is that of the first.

    // Of the whole round, which may go on after the first player's game.
    Tick ticks() const { return online ? online->ticks : summary.result.ticks; }

    friend bool operator==(const Record&, const Record&) = default;
};

// Checks the form, but does not play the game.
Result<Record> read_record(const Source& source);
std::string write_record(const Record& record);
// Whether a parsed JSON file claims to be a record.
bool is_record(const Value& root);

struct RecordHeader {
    Summary summary;
    std::shared_ptr<const Rules> rules;
};

// Reads headers from the first bytes of records. Records with the same rules share one reading of them.
class HeaderReader {
public:
    // Enough for any built-in set of pieces.
    static constexpr std::size_t head_bytes = 8192;

    // None if `head` does not hold a sound header laid out as write_record does it. Then read the whole record,
    // which either works or says what is wrong.
    std::optional<RecordHeader> read(std::string_view head);

private:
    std::map<std::string, std::shared_ptr<const Rules>, std::less<>> rules_by_text_;
};

}  // namespace roomfall::formats
