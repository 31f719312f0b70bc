#pragma once

#include <memory>
#include <vector>

#include "bot/packer.hpp"
#include "bot/prover.hpp"
#include "bot/search.hpp"

namespace roomfall::bot {

// Impossible is a proof: no way of playing wins.
enum class Solved : std::uint8_t { Found, Impossible, GaveUp };

struct Solution {
    Solved verdict = Solved::GaveUp;
    // One for each piece, once found; none for a game that is won already. The first starts from the piece's pose in
    // the game, and the others from where their piece appears. No time passes but the fades. A Freeze may be started
    // before the first of its commands, and ended after the last.
    std::vector<Plan> moves;

    friend bool operator==(const Solution&, const Solution&) = default;
};

// Some seconds of thought.
inline constexpr Nodes default_solver_limit = 40'000'000;

// The solver's share of a frame.
inline constexpr Nodes solver_slice = 30 * frame_slice;

// Finds the moves that reach a game's goal, in slices. The answer does not depend on how the work is sliced.
// Unlike the bot, it knows every piece that will be dealt.
class Solver {
public:
    // `game` may change or go afterwards. A fade that is running is waited out. It gives up after about `limit`.
    void start(const Game& game, Nodes limit = default_solver_limit);
    // Works for about that many nodes, and says whether the solution is ready.
    bool think(Nodes nodes);
    bool done() const { return stage_ == Stage::Done; }
    // Once done.
    const Solution& solution() const { return solution_; }
    Nodes spent() const { return spent_; }

private:
    // Short wins are looked for first. If that is slow, the bot may well win by playing as it always does. If the goal
    // is to fill a box, it is packed. Then every line is tried to its end. A box that needs all of the
    // pieces is only packed.
    enum class Stage : std::uint8_t { Idle, Deepening, Playing, Packing, Exhausting, Routing, Done };

    void step(Nodes& budget);
    void prove(Nodes& budget);
    void play(Nodes& budget);
    void start_packing();
    void pack(Nodes& budget);
    void start_exhausting();
    void start_routing(std::vector<Target> line);
    void aim();
    void route(Nodes& budget);
    void finish(Solved verdict);

    Stage stage_ = Stage::Idle;
    Nodes limit_ = 0;
    Nodes spent_ = 0;
    Nodes credit_ = 0;
    std::unique_ptr<Prover> prover_;
    std::unique_ptr<Packer> packer_;  // Of the prover's problem.
    Nodes packing_limit_ = 0;
    int horizon_ = 0;
    std::optional<Game> game_;  // As far as the bot has played it, or as far as the routes are known.
    std::vector<Target> line_;
    Search bot_;
    RouteFinder finder_;
    Solution solution_;
};

}  // namespace roomfall::bot
