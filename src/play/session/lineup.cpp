#include "play/session/lineup.hpp"

#include <algorithm>

namespace roomfall::play {

int Lineup::first_of_its_grade(int place) const {
    while (place > 0 && generators_[place - 1].seed().grade == generators_[place].seed().grade) --place;
    return place;
}

int Lineup::first_unfinished(int place) const {
    place = first_of_its_grade(place);
    while (place < std::ssize(generators_) && generators_[place].puzzle()) ++place;
    return place;
}

const bot::GeneratedPuzzle* Lineup::at(int place) const {
    std::vector<const bot::GeneratedPuzzle*> alike;
    for (const bot::PuzzleGenerator& generator : generators_) {
        if (generator.seed().grade != generators_[place].seed().grade) continue;
        const std::optional<bot::GeneratedPuzzle>& puzzle = generator.puzzle();
        if (!puzzle) return nullptr;
        alike.push_back(&*puzzle);
    }
    std::stable_sort(alike.begin(), alike.end(), [](auto* a, auto* b) { return a->odds.chance > b->odds.chance; });
    return alike[place - first_of_its_grade(place)];
}

void Lineup::work(int place, bot::Nodes nodes) {
    while (nodes > 0 && busy(place)) {
        bot::PuzzleGenerator& generator = generators_[first_unfinished(place)];
        const bot::Nodes before = generator.spent();
        generator.think(nodes);
        nodes -= generator.spent() - before;
    }
}

}  // namespace roomfall::play
