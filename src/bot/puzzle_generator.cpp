#include "bot/puzzle_generator.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

constexpr Nodes draft_cost = 300;
constexpr Nodes cost_of_a_shape = 1200;

// It plays alike, and the shapes that are never dealt need not be worked out.
Setup with_only_its_queue(Setup setup) {
    std::erase_if(setup.rules.pieces.pieces, [&](const PieceDefinition& piece) {
        return std::find(setup.queue.begin(), setup.queue.end(), piece) == setup.queue.end();
    });
    return setup;
}

}  // namespace

bool is_won_by_dropping(Game game) {
    while (!game.ended()) game.piece() != nullptr ? game.apply(Command::Drop) : game.tick();
    return game.win() != nullptr;
}

bool PuzzleGenerator::think(Nodes nodes) {
    Nodes budget = nodes;
    while (!puzzle_ && budget > 0) counter_ ? count(budget) : start_on_a_draft(budget);
    spent_ += nodes - budget;
    return puzzle_.has_value();
}

void PuzzleGenerator::start_on_a_draft(Nodes& budget) {
    budget -= draft_cost;
    std::optional<Draft> draft = draft_puzzle(id_);
    if (!draft) return reject();
    draft_ = std::move(*draft);
    budget -= cost_of_a_shape * std::ssize(draft_.setup.queue);
    const Game game(with_only_its_queue(draft_.setup));
    if (is_won_by_dropping(game)) return reject();
    counter_ = std::make_unique<OddsCounter>(game);
}

// A draft that is too easy already can only get easier, so the rest of its count is saved.
void PuzzleGenerator::count(Nodes& budget) {
    const Nodes share = std::min(budget, frame_slice);
    Nodes left = share;
    const bool counted = counter_->advance(left);
    budget -= share - left;
    const Odds odds = counter_->odds();
    const OddsBand band = band_of(id_.seed.grade);
    if (counter_->has_shortcut() || odds.wins > most_wins || (odds.chance > 0 && odds.one_in() < band.from))
        return reject();
    if (!counted) return;
    if (!band.contains(odds.one_in())) return reject();
    puzzle_ = {id_, std::move(draft_), odds};
    counter_.reset();
}

void PuzzleGenerator::reject() {
    counter_.reset();
    ++id_.draft;
}

GeneratedPuzzle generate_puzzle(PuzzleSeed seed) {
    PuzzleGenerator generator(seed);
    generator.think(unlimited);
    return generator.puzzle().value();
}

}  // namespace roomfall::bot
