#pragma once

#include <deque>
#include <vector>

#include "bot/lookahead.hpp"

namespace roomfall::bot {

// The plainest way in which a move is worse than the bot's.
enum class Fault : std::uint8_t {
    Loses,
    CoversHoles,
    MissesErasure,
    LeavesHoles,  // The better move fills or uncovers some.
    BuildsHigh,
    Roughens,           // It leaves more steps in the surface.
    HindersNextPieces,  // None of those: the better move leaves better places for the pieces to come.
};

struct Mistake {
    std::int64_t piece = 0;  // From 1.
    Tick tick = 0;           // When it appeared.
    Cells played;
    bool played_hold = false;
    Cells better;
    bool better_hold = false;
    int cost = 0;  // A placement made at random costs 100 on average, and a needless loss `losing_cost`.
    Fault fault = Fault::HindersNextPieces;
    int amount = 0;  // The holes, units, layers or steps by which the two moves differ; 0 for the other faults.

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

inline constexpr int losing_cost = 1000;

// Finds the costliest moves of a game, in slices. Moves may be added while it works.
class Review {
public:
    explicit Review(int most_mistakes = 5) : most_mistakes_(most_mistakes) {}

    // `appeared` is the game as the piece appeared, before any hold; `cells` are where the turn's piece locked.
    // A move that could not have been made from there is passed over.
    void add(const Game& appeared, const Cells& cells, bool held);
    // Works for about that many nodes, and says whether every move added so far has been weighed.
    bool think(Nodes nodes);

    std::int64_t moves_added() const { return added_; }
    std::int64_t moves_weighed() const { return added_ - static_cast<std::int64_t>(waiting_.size()); }
    // So far, the costliest first.
    const std::vector<Mistake>& mistakes() const { return mistakes_; }

private:
    struct Played {
        Position position;
        Tick tick = 0;
        Move move;
        bool held = false;
    };
    enum class Stage : std::uint8_t { Between, BestMove, PlayedMove };

    void start_next();
    void compare();

    int most_mistakes_;
    std::shared_ptr<const Repertoire> repertoire_;
    std::deque<Played> waiting_;
    std::int64_t added_ = 0;
    Stage stage_ = Stage::Between;
    SearchLimits limits_;
    Lookahead lookahead_;
    Move best_;
    Risk best_risk_ = 0;
    std::vector<Mistake> mistakes_;
};

}  // namespace roomfall::bot
