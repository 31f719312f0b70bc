#pragma once

#include <span>

#include "play/round/ghost.hpp"
#include "ui/kit/gui.hpp"

// The figures that show how well a game was played.
namespace roomfall::ui {

struct Figure {
    Phrase name;
    std::string value;
};

struct Statistics {
    const Game& game;
    std::optional<std::int64_t> keys;  // None where they are not counted.
    std::span<const Tick> splits;
    std::optional<play::Lead> against_best;
};

// There are as many throughout a game, so that nothing round them moves.
std::vector<Figure> live_figures(const Gui& gui, const Statistics& statistics, settings::LiveFigures wanted);

// All of them, in the open card.
void statistics_rows(Gui& gui, const Statistics& statistics);

// As in "1.3 s ahead".
std::string lead_words(const Gui& gui, play::Lead lead);
Rgba colour_of(play::Lead lead);

}  // namespace roomfall::ui
