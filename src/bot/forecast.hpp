#pragma once

#include <optional>
#include <vector>

#include "bot/position.hpp"
#include "bot/survey.hpp"

namespace roomfall::bot {

// The risk of a room that is about to face pieces which cannot be seen: the average, over those that could come, of the
// risk after the best reply to each. It works in slices.
class Forecast {
public:
    struct Task {
        const Position* position = nullptr;  // For the rules, and the pieces that could come.
        const Grid* grid = nullptr;
        std::optional<ShapeId> held;  // It may be played instead. Only with one piece.
        Sieve sieve;
        Risk loss = 0;    // What losing counts as.
        int pieces = 1;   // One after another.
        int replies = 1;  // The most to one piece that go on to face the next,
        Risk margin = 0;  // if they are no worse than the best by this.
    };

    // All that the task points to must stay as it is until the forecast has finished.
    void start(const Task& task);
    // Works until `budget` is spent, and says whether it has finished.
    bool advance(Evaluator& evaluator, Nodes& budget);
    // Once finished.
    Risk risk() const { return risk_; }

private:
    struct Reply {
        Risk risk = 0;
        Placement placement;
    };
    // One piece's turn.
    struct Ply {
        Grid grid;
        std::vector<ShapeId> pieces;
        std::vector<Risk> outcomes;  // Of the pieces before the one being worked on.
        std::vector<Reply> replies;  // To that one, yet to be followed. The best is last.
        Risk best = 0;               // Of those that have been.
    };

    bool is_last(int depth) const { return depth + 1 == task_.pieces; }
    void start_piece();
    void note(const Placement& placement, Risk risk);
    void follow_reply(Nodes& budget);
    void end_piece();

    Task task_;
    std::vector<Ply> plies_;
    int depth_ = -1;  // Of the ply being worked on.
    Survey survey_;
    bool surveying_ = false;
    Risk risk_ = 0;
};

}  // namespace roomfall::bot
