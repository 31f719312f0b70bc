#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bot/puzzle_problem.hpp"

namespace roomfall::bot {

// Tells that the last piece cannot win, about ten times as fast as finding its placements and playing them would.
// Nearly every position in a count of odds is of that kind.
//
// It is for small rooms with lines both ways, where little else can be pruned. A row of such a room is one word, with a
// byte for each column. It tries the piece wherever it could rest, whether or not there is a way there.
class LastPiece {
public:
    // Under any other rules, every position may be won.
    explicit LastPiece(const PuzzleProblem& problem);

    bool may_win(const Situation& situation, ShapeId piece, Nodes& budget);

private:
    static constexpr int side = 8;  // The most columns each way, and layers.
    using Rows = std::array<std::uint64_t, side>;

    // A form on the floor, somewhere between the walls.
    struct Spot {
        const Form* form = nullptr;
        int x = 0;
        int first_row = 0;
        int end_row = 0;
        Rows rows{};
    };

    const std::vector<Spot>& spots_of(ShapeId piece);
    Rows rows_of(const Grid& grid) const;
    // The layers at which the row is full.
    std::uint64_t x_lines(std::uint64_t row) const;
    std::uint64_t z_lines(const Rows& rows) const;
    bool wins(Rows rows, Rows doomed, const Situation& situation) const;

    const PuzzleProblem& problem_;
    RoomSize size_;
    bool applies_;
    std::uint64_t inside_ = 0;  // The bytes of a row that are columns.
    std::vector<std::vector<Spot>> spots_;
};

}  // namespace roomfall::bot
