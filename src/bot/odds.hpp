#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "bot/last_piece.hpp"
#include "bot/move_generator.hpp"
#include "bot/puzzle_problem.hpp"

// How likely a puzzle is to be won by luck: by a player to whom every resting place of every piece is alike.
//
// Generated puzzles are chosen by these figures, so they follow from the rules alone. They are sums of integers, in
// which the order of the placements makes no difference, and a line that is pruned would have added nothing.
namespace roomfall::bot {

struct Choice {
    bool hold = false;
    Placement placement;
};

// Every resting place of the piece in play, from where it appears, and of the one that a hold brings out.
std::vector<Choice> choices_of(const PuzzleProblem& problem, const Grid& grid, Hand hand, MoveGenerator& generator,
                               Nodes& budget);

struct Odds {
    static constexpr std::uint64_t certain = std::uint64_t{1} << 62;

    std::uint64_t chance = 0;  // Out of `certain`. Each choice's share is rounded down.
    std::uint64_t wins = 0;    // The different sequences of choices that win.

    // The N of "1 in N", to the nearest; 0 if there is no chance.
    std::uint64_t one_in() const { return chance == 0 ? 0 : (certain + chance / 2) / chance; }
    friend bool operator==(Odds, Odds) = default;
};

// Plays out every line of a puzzle that has a piece limit, no time limit and one speed, in slices.
class OddsCounter {
public:
    // `game` must have a piece in play.
    explicit OddsCounter(const Game& game);
    OddsCounter(const OddsCounter&) = delete;  // Its choices point into its problem.
    OddsCounter& operator=(const OddsCounter&) = delete;

    // Works until `budget` is spent, and says whether it has finished.
    bool advance(Nodes& budget);
    // Until it has finished, the figures only grow.
    Odds odds() const { return line_.front().odds; }
    // Whether a win has been seen that leaves a piece unused.
    bool has_shortcut() const { return has_shortcut_; }

private:
    using Key = std::tuple<ShapeId, int, int, std::int64_t, int, std::vector<Column>>;

    // A position on the line that is being played out.
    struct Fork {
        Situation situation;
        Hand hand;
        std::vector<Choice> choices;
        std::size_t tried = 0;
        Odds odds;

        void add(Odds onward);
    };

    void try_next(Nodes& budget);
    void enter(Hand hand, Nodes& budget);
    void leave();
    Key key_of(const Situation& situation, Hand hand) const;
    int pieces_left() const { return problem_.pieces() - static_cast<int>(depth_); }

    PuzzleProblem problem_;
    MoveGenerator generator_;
    LastPiece last_piece_{problem_};
    std::vector<Fork> line_;  // One for each piece, and one after the last.
    std::size_t depth_ = 0;
    std::map<Key, Odds> known_;
    bool has_shortcut_ = false;
};

// The whole count at once.
Odds count_odds(const Game& game);

}  // namespace roomfall::bot
