#pragma once

#include <limits>
#include <memory>
#include <optional>

#include "bot/odds.hpp"
#include "bot/puzzle_draft.hpp"

// Finds a seed's puzzle. That is the first of its drafts
//
//   that is not won by dropping the pieces as they come,
//   that cannot be won with a piece to spare, nor in more than a few ways,
//   and whose odds, counted over every way to play it, are those of its grade. That also proves it solvable.
//
// Each of those is a fact about the draft under the rules of the game. No limit on work and no heuristic has a say, so
// the puzzle is the same on every machine, however the work is sliced and however much faster the search becomes.
namespace roomfall::bot {

// Luck wins a puzzle of a grade one time in N, for an N from `from` up to but not including `until`.
struct OddsBand {
    std::uint64_t from = 0;
    std::uint64_t until = std::numeric_limits<std::uint64_t>::max();

    constexpr bool contains(std::uint64_t one_in) const { return one_in >= from && one_in < until; }
};

constexpr OddsBand band_of(Grade grade) {
    if (grade == Grade::Easy) return {100, 3'000};
    return grade == Grade::Medium ? OddsBand{3'000, 100'000} : OddsBand{100'000};
}

// With more winning sequences than this, there is no one idea to find.
inline constexpr std::uint64_t most_wins = 12;

struct GeneratedPuzzle {
    DraftId id;
    Draft draft;
    Odds odds;
};

// About half a millisecond.
inline constexpr Nodes generator_slice = 5 * frame_slice;

class PuzzleGenerator {
public:
    explicit PuzzleGenerator(PuzzleSeed seed) : id_{seed} {}

    // Works for about that many nodes, and says whether the puzzle is ready.
    bool think(Nodes nodes);
    PuzzleSeed seed() const { return id_.seed; }
    // None until it is ready.
    const std::optional<GeneratedPuzzle>& puzzle() const { return puzzle_; }
    Nodes spent() const { return spent_; }

private:
    void start_on_a_draft(Nodes& budget);
    void count(Nodes& budget);
    void reject();

    DraftId id_;
    Draft draft_;
    std::unique_ptr<OddsCounter> counter_;  // Null between drafts.
    std::optional<GeneratedPuzzle> puzzle_;
    Nodes spent_ = 0;
};

// All the work at once.
GeneratedPuzzle generate_puzzle(PuzzleSeed seed);

bool is_won_by_dropping(Game game);

}  // namespace roomfall::bot
