#include "play/round/run.hpp"

#include <algorithm>
#include <cassert>

#include "bot/puzzle_draft.hpp"
#include "play/rules/totals.hpp"

namespace roomfall::play {

void Run::tick() {
    assert(ticks_left() > 0);
    ++ticks_;
    ++legs_.back().ticks;
}

void Run::go_on(const RecordedGame& ended, DraftId next) {
    tally_ = tally(ended.game());
    points_.push_back(points_for(ended.game()));
    legs_.back().steps = ended.steps();
    legs_.push_back({next.seed.goal, next.draft});
}

Score Run::points_for(const Game& in_hand) const {
    if (in_hand.win() == nullptr) return 0;
    return run_points(grade_in_a_run(place()), ticks_left() + leg_ticks() - in_hand.ticks());
}

std::vector<Score> Run::points(const Game& in_hand) const {
    std::vector<Score> all = points_;
    all.push_back(points_for(in_hand));
    return all;
}

int Run::solved(const Game& in_hand) const {
    const std::vector<Score> all = points(in_hand);
    return static_cast<int>(std::count_if(all.begin(), all.end(), [](Score each) { return each > 0; }));
}

Tally Run::tally(const Game& in_hand) const {
    Tally of_the_leg = in_hand.tally();
    of_the_leg.score = points_for(in_hand);
    Tally all = tally_;
    add_up(all, of_the_leg);
    return all;
}

std::vector<formats::Leg> Run::legs(const RecordedGame& in_hand) const {
    std::vector<formats::Leg> all = legs_;
    all.back().steps = in_hand.steps();
    return all;
}

std::optional<std::string> false_legs(const formats::Record& record, formats::occasion::Run run) {
    const formats::Outcome& result = record.summary.result;
    if (result.ticks > run_ticks) return "it is longer than a run";
    const bool at_its_end = result.ticks == run_ticks || std::ssize(record.legs) == run_puzzles;
    if (result.ending == formats::Ending::Lost || (result.ending == formats::Ending::Won && !at_its_end))
        return "its commands give another ending";
    std::vector<PuzzleSeed> unplayed = seeds_of_a_run(run.seed);
    for (int place = 0; place < std::ssize(record.legs); ++place) {
        const DraftId id = Run::draft_of(run.seed, place, record.legs[place]);
        const std::optional<bot::Draft> draft =
            std::erase(unplayed, id.seed) > 0 ? bot::draft_puzzle(id) : std::nullopt;
        if (!draft || (place == 0 && draft->setup != record.setup)) return "its puzzles are not those of its seed";
    }
    return std::nullopt;
}

}  // namespace roomfall::play
