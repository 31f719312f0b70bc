#pragma once

#include <optional>
#include <vector>

#include "formats/record.hpp"
#include "play/round/recorded_game.hpp"
#include "play/rules/timed_run.hpp"

namespace roomfall::play {

// The account of a timed run: its clock, its score and the legs so far. A leg is one puzzle, played as a game of its
// own. A session and a replay keep it in the same way, and each hands it the game of the leg in hand.
class Run {
public:
    explicit Run(DraftId first) : number_(first.seed.number), legs_{{first.seed.goal, first.draft}} {}

    // It must not be out of time.
    void tick();
    // Ends the leg in hand, solved or not, and begins another.
    void go_on(const RecordedGame& ended, DraftId next);

    // Of the leg in hand, from 0.
    int place() const { return static_cast<int>(legs_.size()) - 1; }
    Tick leg_ticks() const { return legs_.back().ticks; }
    Tick ticks() const { return ticks_; }
    Tick ticks_left() const { return run_ticks - ticks_; }
    DraftId first() const { return draft_of(number_, 0, legs_.front()); }

    // For each leg so far, its points; 0 if it is not solved.
    std::vector<Score> points(const Game& in_hand) const;
    int solved(const Game& in_hand) const;
    // Of all the legs, with the run's points as the score.
    Tally tally(const Game& in_hand) const;
    std::vector<formats::Leg> legs(const RecordedGame& in_hand) const;

    static DraftId draft_of(std::uint64_t number, int place, const formats::Leg& leg) {
        return {{leg.goal, grade_in_a_run(place), number}, leg.draft};
    }

private:
    Score points_for(const Game& in_hand) const;

    std::uint64_t number_;
    std::vector<formats::Leg> legs_;  // The last has no steps yet.
    Tick ticks_ = 0;
    std::vector<Score> points_;  // These two are without the leg in hand.
    Tally tally_;
};

// Why these are not the legs of that run, if they are not. It does not play them.
std::optional<std::string> false_legs(const formats::Record& record, formats::occasion::Run run);

}  // namespace roomfall::play
