#pragma once

#include <optional>
#include <vector>

#include "bot/forecast.hpp"
#include "bot/search_limits.hpp"

namespace roomfall::bot {

// What to do with the piece in play.
struct Move {
    bool hold = false;  // First; the placement is then that of the piece that comes out.
    Placement placement;

    friend bool operator==(const Move&, const Move&) = default;
};

// Chooses a move, in slices: a beam search through the known pieces and the hold, then a Forecast for the best lines.
class Lookahead {
public:
    // With `only`, it finds out how good that move is.
    void start(Position position, const SearchLimits& limits, std::optional<Move> only = std::nullopt);
    // As start, but it goes to the end of its limits even when the choice is clear, so that risks can be compared.
    void start_in_full(Position position, const SearchLimits& limits, std::optional<Move> only = std::nullopt);
    // Works until `budget` is spent, and says whether it has finished. What follows needs it to have finished.
    bool advance(Nodes& budget);

    const Position& position() const { return position_; }
    // False only if the position does not allow the `only` move.
    bool found() const { return step_ > 0; }
    const Move& best() const { return lines_.front().first; }
    // At the end of the best line.
    Risk risk() const { return lines_.front().risk; }

private:
    // One way to play the pieces so far.
    struct Line {
        Move first;
        Risk risk = 0;    // Less the reward.
        Risk reward = 0;  // For the premiums on the way.
        int next = 0;     // The piece to play, in Position::pieces.
        std::optional<ShapeId> held;
        int incoming = 0;       // Holed layers that it has not cancelled.
        bool in_combo = false;  // Its last piece erased.
        int parent = 0;         // With `last`, what makes its grid.
        int grid = 0;           // In grids_, once the unseen pieces are reached.
        Placement last;
    };
    enum class Stage : std::uint8_t { Known, Unseen, Done };

    const Shape* known_shape(int index) const;
    bool start_known_survey();
    void consider(const Placement& placement, const Verdict& verdict);
    int toward_goal(const Placement& placement, const Verdict& verdict) const;
    bool buried_by_rise(const Placement& placement) const;
    void keep(const Line& line);
    void end_step(Nodes& budget);
    void advance_known(Nodes& budget);
    void advance_unseen(Nodes& budget);
    void start_forecast();
    void end_forecasts();
    Risk blur(const Placement& placement) const;

    Position position_;
    SearchLimits limits_;
    std::optional<Move> only_;
    bool in_full_ = false;
    std::optional<Evaluator> evaluator_;
    Survey survey_;
    bool surveying_ = false;

    Stage stage_ = Stage::Done;
    int step_ = 0;
    std::vector<Line> lines_;  // Best first.
    std::vector<Grid> grids_;  // Of each line.
    std::vector<Grid> spare_grids_;
    std::vector<Line> longer_lines_;  // The best of the next step so far.
    int line_ = 0;                    // The one being worked on.
    bool holding_ = false;            // Whether with the hold.
    Line stem_;                       // What the placements being weighed share.

    Forecast forecast_;
    int unseen_ = 0;  // The pieces that it looks through.
    Risk loss_ = 0;
};

}  // namespace roomfall::bot
