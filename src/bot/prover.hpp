#pragma once

#include <vector>

#include "bot/move_generator.hpp"
#include "bot/puzzle_problem.hpp"
#include "bot/visited.hpp"

namespace roomfall::bot {

// Tries every line of play up to some length, depth first and in slices, until one wins.
class Prover {
public:
    // `game` must have a piece in play.
    explicit Prover(const Game& game) : problem_(game) {}

    const PuzzleProblem& problem() const { return problem_; }

    // Each start needs a longer horizon than the last, from 1 to max_horizon pieces.
    void start(int horizon);
    // Works until `budget` is spent, and says whether it has finished. What follows needs it to have finished.
    bool advance(Nodes& budget);

    // Empty if no line wins.
    const std::vector<Target>& win() const { return win_; }
    // Whether some line was left that a longer search might have won by.
    bool cut_short() const { return cut_short_; }

    Prover(const Prover&) = delete;  // Its parts point at each other.
    Prover& operator=(const Prover&) = delete;

private:
    struct Move {
        std::int64_t badness = 0;
        int number = 0;  // Among its rivals; it settles ties the same way on every platform.
        bool hold = false;
        Placement placement;
        Freezing freezing = Freezing::Leave;

        static bool later(const Move& a, const Move& b) {
            return std::pair(a.badness, a.number) > std::pair(b.badness, b.number);
        }
    };
    // One position of the line that is being tried.
    struct Ply {
        Situation situation;
        Hand hand;
        std::vector<Move> untried;  // A heap.
        Move trying;
    };
    // How far the listing of the last ply's moves has come, for one of its two pieces.
    struct Listing {
        bool hold = false;
        const MoveTable* piece = nullptr;
        Pose from;
        std::optional<Hand> next;
        Supply supply;  // After this piece.
        bool must_erase = false;
        bool reach_known = false;
        int form = 0;
        int x = 0;
        int z = 0;
    };
    enum class Stage : std::uint8_t { Listing, Reaching, Choosing, Done };

    Ply& ply() { return plies_[depth_]; }
    int placements_left() const { return horizon_ - depth_; }
    void note_cut() { cut_short_ = cut_short_ || horizon_ < problem_.pieces(); }

    void start_listing(bool hold);
    void list_form(Nodes& budget);
    void list_column(const Form& form, Nodes& budget);
    std::optional<Move> weigh(const Placement& placement, Freezing freezing, Nodes& budget);
    void keep(Move move);
    void choose(Nodes& budget);

    PuzzleProblem problem_;
    Visited visited_;
    int horizon_ = 0;
    Stage stage_ = Stage::Done;
    std::vector<Ply> plies_;
    int depth_ = 0;
    Listing listing_;
    MoveGenerator generator_;
    Situation after_;
    std::vector<Target> win_;
    bool cut_short_ = false;
};

}  // namespace roomfall::bot
