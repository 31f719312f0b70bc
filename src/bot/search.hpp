#pragma once

#include "bot/lookahead.hpp"
#include "bot/route.hpp"

namespace roomfall::bot {

// The bot's answer for the piece in play.
struct Plan {
    bool hold = false;  // The commands begin with Hold, and the cells are those of the piece that comes out.
    // Where the piece comes to rest. Empty if the plan is only to hold: with no preview and nothing held,
    // the piece that comes out cannot be known. Empty too if it is only to start or to end a Freeze.
    Cells cells;
    Commands commands;  // From the pose that the search started at, ending in Drop if it has cells.

    friend bool operator==(const Plan&, const Plan&) = default;
};

// Finds the best move and the way there, in slices. The answer does not depend on how the work is sliced.
// Keep one for a whole game: its first start works out how each piece moves.
class Search {
public:
    explicit Search(const Skill& skill = skill_of(strongest_level)) : skill_(skill) {}

    // `game` must have a piece in play, and may change or go afterwards. Looking ahead costs about `limit` at most.
    void start(const Game& game, Nodes limit = unlimited);
    // Works for about that many nodes, and says whether the plan is ready.
    bool think(Nodes nodes);
    bool done() const { return stage_ == Stage::Done; }
    // Once done. There is one even if every move loses.
    const Plan& plan() const { return plan_; }

private:
    enum class Stage : std::uint8_t { Idle, Choosing, Routing, Done };

    void start_route();

    Skill skill_;
    Stage stage_ = Stage::Idle;
    Lookahead lookahead_;
    RouteFinder finder_;
    Plan plan_;
};

// Plays with no time passing but the fades, until the game ends or has `pieces` placed in all.
void play_until(Game& game, Search& search, std::int64_t pieces);

}  // namespace roomfall::bot
