// How a game goes into a Freeze and comes out of it.
#include <utility>

#include "core/game.hpp"

namespace roomfall {

void Game::charge(int cubes, Events& events) {
    if (!rules().has_freeze() || freeze_.charged(rules())) return;
    freeze_.add_charge(cubes, rules());
    if (freeze_.charged(rules())) events.emplace_back(event::Charged{});
}

void Game::toggle_freeze(const Piece& piece, Events& events) {
    if (freeze_.on()) return thaw(piece.shape, events);
    if (!freeze_.charged(rules())) {
        events.emplace_back(event::Refused{Command::Freeze, {}});
        return;
    }
    freeze_.start(rules());
    ++feats_.freezes;
    events.emplace_back(event::Froze{});
}

// After a lock. Whatever would end the game ends the Freeze instead, and the game is judged after the waves.
void Game::go_on_frozen(Events& events) {
    if (--freeze_.pieces_left == 0 || topped_out()) return thaw(std::nullopt, events);
    const std::optional<ShapeId> next = take_next();
    if (!next || !can_appear(*next)) return thaw(next, events);
    spawn(*next, events);
}

void Game::thaw(std::optional<ShapeId> put_back, Events& events) {
    put_back_ = put_back;
    freeze_ = {};
    events.emplace_back(event::Thawed{});
    erase_from(1, {.kill = live_.kill, .thaw = true}, events);
}

}  // namespace roomfall
