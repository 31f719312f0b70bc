#pragma once

#include <map>
#include <tuple>

#include "bot/move_generator.hpp"
#include "bot/outcome.hpp"
#include "bot/pruning.hpp"

namespace roomfall::bench {

struct Choice {
    bool hold = false;
    bot::Placement placement;
};

// Every resting place of the piece in play, from where it appears, and of the one that a hold brings out.
inline std::vector<Choice> choices_of(const bot::PuzzleProblem& problem, const Grid& grid, bot::Hand hand) {
    std::vector<Choice> choices;
    bot::MoveGenerator generator;
    for (const bool hold : {false, true}) {
        const std::optional<bot::Hand> playing = hold ? problem.after_hold(hand) : hand;
        if (!playing || !bot::can_appear(grid, problem.move_table(playing->piece).shape())) break;
        const bot::MoveTable& piece = problem.move_table(playing->piece);
        generator.start(grid, piece, piece.shape().spawn);
        bot::Nodes budget = bot::unlimited;
        generator.advance(budget);
        for (const bot::Placement& placement : generator.placements()) choices.push_back({hold, placement});
    }
    return choices;
}

struct Odds {
    double chance = 0;  // Of winning, for a player who makes each choice with equal chance.
    double wins = 0;    // The different sequences of choices that win.
};

// Counts them all, for a puzzle with a piece limit , no time limit and one speed.
class OddsCounter {
public:
    explicit OddsCounter(const Game& game) : problem_(game) {}

    Odds count() { return count(problem_.first_situation(), problem_.first_hand(), problem_.pieces()); }

private:
    using Key = std::tuple<ShapeId, int, int, std::int64_t, std::vector<Column>>;

    Odds count(const bot::Situation& situation, bot::Hand hand, int placements) {
        bot::Nodes budget = bot::unlimited;
        if (!may_reach_goal(problem_, situation, problem_.supply(hand, placements), budget)) return {};
        const auto [known, is_new] = known_.try_emplace(key_of(situation, hand));
        if (!is_new) return known->second;

        Odds odds;
        const std::vector<Choice> choices = choices_of(problem_, situation.grid, hand);
        bot::Situation after;
        for (const Choice& choice : choices) {
            after = situation;
            const auto next = problem_.after_lock(choice.hold ? problem_.after_hold(hand).value() : hand);
            const bot::Fate fate = problem_.place(after, choice.placement, bot::Freezing::Leave, next);
            Odds onward;
            if (fate == bot::Fate::Won) onward = {1, 1};
            if (fate == bot::Fate::Open && next) onward = count(after, *next, placements - 1);
            odds.chance += onward.chance / static_cast<double>(choices.size());
            odds.wins += onward.wins;
        }
        return known->second = odds;
    }

    Key key_of(const bot::Situation& situation, bot::Hand hand) const {
        std::vector<Column> columns(situation.grid.columns().begin(), situation.grid.columns().end());
        if (situation.rubble) {
            for (const Column column : situation.rubble->columns()) columns.push_back(column);
        }
        return {hand.piece, hand.held ? *hand.held : -1, hand.dealt, problem_.progress(situation).done, columns};
    }

    bot::PuzzleProblem problem_;
    std::map<Key, Odds> known_;
};

}  // namespace roomfall::bench
