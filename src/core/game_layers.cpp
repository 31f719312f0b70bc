// How a game takes holed layers: those that it starts with, those of a rising floor, and those of a rival.
#include <algorithm>

#include "core/game.hpp"
#include "core/holed_layer.hpp"

namespace roomfall {

void Game::lay_the_floor() {
    Cells holes;
    for (int layer = 0; layer < rules().holed_layers; ++layer) {
        // Two like layers would be dug out as one.
        const Cells above = holes;
        while (holes == above) holes = draw_holes(rules().size, live_.kill, holes_rng_);
        add_holed_layer(holes);
    }
}

Events Game::threaten(int layers) {
    if (layers == 0) return {};
    siege_.threaten(layers, ticks_);
    return {event::Threatened{layers}};
}

void Game::raise_floor(Events& events) {
    if (rules().rise_seconds == 0 || freeze_.on() || ++floor_wait_ < rules().rise_seconds * ticks_per_second) return;
    floor_wait_ = 0;
    siege_.threaten(1, ticks_);
    events.emplace_back(event::Threatened{1});
}

Events Game::outlast() {
    Events events;
    if (!ended()) win(Win::Outlasted, events);
    return events;
}

Events Game::time_out() {
    Events events;
    if (!ended()) lose(Loss::OutOfTime, {}, events);
    return events;
}

// Layers that rise together have their holes over one another.
void Game::rise(Events& events) {
    const int layers = siege_.take_due(ticks_);
    if (layers == 0) return;
    const Cells holes = draw_holes(rules().size, live_.kill, holes_rng_);
    const int fitting = std::min(layers, rules().size.ceiling() - grid().top());
    for (int layer = 0; layer < fitting; ++layer) add_holed_layer(holes);
    if (fitting > 0) events.emplace_back(event::Rose{fitting});
    if (fitting < layers) lose(Loss::Buried, grid().cells(rules().size.ceiling() - 1), events);
}

void Game::add_holed_layer(const Cells& holes) {
    room_.lift();
    for (int z = 0; z < rules().size.depth; ++z) {
        for (int x = 0; x < rules().size.width; ++x) {
            if (!std::binary_search(holes.begin(), holes.end(), Cell{x, 0, z})) add_cube({x, 0, z}, Paint::rubble);
        }
    }
}

}  // namespace roomfall
