#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "bot/route.hpp"
#include "core/rng.hpp"

// Boxes that are cut into pieces at random, without the solver: for its tests and its benchmark.
namespace roomfall::test {

// One piece of a box.
struct Cut {
    const PieceDefinition* piece = nullptr;
    Cells cells;
};

// Pieces to cut a box from, and how many of them in all. The pieces must outlive the cuts.
struct Stock {
    const std::vector<PieceDefinition>* pieces = nullptr;
    int count = 0;
};

// Cuts the lowest layers of a room, up to 64 nodes, by filling the first empty node again and again.
class BoxCutter {
public:
    BoxCutter(RoomSize room, int layers, std::vector<Stock> stocks, bool repeats)
        : room_(room), stocks_(std::move(stocks)), repeats_(repeats), places_(room.columns() * layers) {
        for (std::size_t stock = 0; stock < stocks_.size(); ++stock) {
            for (const PieceDefinition& piece : *stocks_[stock].pieces) add_places(stock, piece, layers);
        }
    }

    // The box must have a cut.
    std::vector<Cut> cut(Rng& rng) {
        for (cuts_.clear(); true;) {
            for (std::vector<Place>& places : places_) rng.shuffle(places);
            patience_ = 20'000;
            if (fill(0)) break;
        }
        for (Stock& stock : stocks_) {
            stock.count += static_cast<int>(std::count_if(cuts_.begin(), cuts_.end(), [&](const Cut& cut) {
                return std::find(stock.pieces->begin(), stock.pieces->end(), *cut.piece) != stock.pieces->end();
            }));
        }
        return cuts_;
    }

private:
    struct Place {
        std::uint64_t nodes = 0;
        std::size_t stock = 0;
        Cut cut;
    };

    int number(Cell cell) const { return (cell.y * room_.depth + cell.z) * room_.width + cell.x; }

    void add_places(std::size_t stock, const PieceDefinition& piece, int layers) {
        const Grid box({room_.width, room_.depth, layers});
        for (const Cells& cubes : distinct_orientations(piece.cubes)) {
            for (int node = 0; node < std::ssize(places_); ++node) {
                const Cell corner{node % room_.width, node / room_.columns(), node / room_.width % room_.depth};
                if (!box.fits(cubes, corner)) continue;
                Place place{0, stock, {&piece, shifted(cubes, corner)}};
                for (const Cell cell : place.cut.cells) place.nodes |= std::uint64_t{1} << number(cell);
                places_[std::countr_zero(place.nodes)].push_back(place);
            }
        }
    }

    bool fill(std::uint64_t filled) {
        const int first = std::countr_one(filled);
        if (first == std::ssize(places_)) return true;
        if (--patience_ < 0) return false;
        for (const Place& place : places_[first]) {
            if ((place.nodes & filled) != 0 || stocks_[place.stock].count == 0) continue;
            const auto same = [&](const Cut& cut) { return cut.piece == place.cut.piece; };
            if (!repeats_ && std::any_of(cuts_.begin(), cuts_.end(), same)) continue;
            --stocks_[place.stock].count;
            cuts_.push_back(place.cut);
            if (fill(filled | place.nodes)) return true;
            cuts_.pop_back();
            ++stocks_[place.stock].count;
        }
        return false;
    }

    RoomSize room_;
    std::vector<Stock> stocks_;
    bool repeats_;
    std::vector<std::vector<Place>> places_;  // By their first node.
    std::vector<Cut> cuts_;
    int patience_ = 0;
};

// Puts the cuts in a random order in which they can be played, by taking the box apart from the top. Without `tucks`,
// none goes under an earlier one. False if it came to a dead end.
inline bool put_in_order(std::vector<Cut>& cuts, const Rules& rules, bool tucks, Rng& rng) {
    Grid grid(rules.size);
    for (const Cut& cut : cuts) {
        for (const Cell cell : cut.cells) grid.fill(cell);
    }
    const auto take_out = [&](const Cut& cut) {
        Grid rest = grid;
        for (const Cell cell : cut.cells) rest.clear(cell);
        if (!tucks && is_tuck(rest, cut.cells)) return false;
        const Shape shape = make_shape(*cut.piece, rules.size, rules.pieces.spawn);
        if (!rest.fits(shape.cubes(shape.spawn), shape.spawn.origin)) return false;
        bot::RouteFinder finder;
        finder.start(rest, shape, rules.kicks, shape.spawn, cut.cells);
        finder.think(bot::unlimited);
        if (finder.route()) grid = rest;
        return finder.route().has_value();
    };
    std::vector<Cut> left = std::exchange(cuts, {});
    while (!left.empty()) {
        rng.shuffle(left);
        const auto last = std::find_if(left.begin(), left.end(), take_out);
        if (last == left.end()) return false;
        cuts.insert(cuts.begin(), *last);
        left.erase(last);
    }
    return true;
}

// A queue that gives the pieces in their present order only to a player who holds.
inline void scramble_for_a_hold(std::vector<PieceDefinition>& queue, Rng& rng) {
    for (auto run = queue.begin(); run != queue.end();) {
        const auto end = run + std::min<std::ptrdiff_t>(queue.end() - run, 1 + rng.below(5));
        std::rotate(run, end - 1, end);
        run = end;
    }
}

}  // namespace roomfall::test
