// How a game takes the edits of practice.
#include <algorithm>

#include "core/game.hpp"

namespace roomfall {

bool Game::edit(const Edit& change) {
    if (piece() == nullptr) return false;
    return std::visit([&](auto each) { return make(each); }, change);
}

bool Game::make(edit::Cube cube) {
    const Cells taken = piece_cells();
    if (!rules().size.contains(cube.cell) || std::find(taken.begin(), taken.end(), cube.cell) != taken.end())
        return false;
    if (grid().full(cube.cell)) {
        if (room_.paint(cube.cell).piece == Paint::rubble) --feats_.rubble_left;
        room_.clear(cube.cell);
    } else {
        add_cube(cube.cell, Paint::no_piece);
    }
    return true;
}

bool Game::make(edit::ClearRoom /*clear*/) {
    if (grid().top() == 0) return false;
    room_ = Room(rules().size);
    feats_.rubble_left = 0;
    return true;
}

bool Game::make(edit::Deal deal) {
    if (deal.shape >= shapes().size() || deal.place < 0 || deal.place >= edit::Deal::places) return false;
    if (deal.place > 0) {
        dealer_.replace(deal.place - 1, deal.shape);
        return true;
    }
    if (!can_appear(deal.shape)) return false;
    Events unheard;
    spawn(deal.shape, unheard);
    return true;
}

bool Game::make(edit::Gravity gravity) { return std::exchange(gravity_, gravity.on) != gravity.on; }

}  // namespace roomfall
