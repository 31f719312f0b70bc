#pragma once

#include <vector>

#include "bot/repertoire.hpp"
#include "bot/survey.hpp"
#include "learner.hpp"

namespace roomfall::tune {

struct Exam {
    int losses = 0;
    bot::Risk careless = 0;  // As in bot::Model.
};

// Plays by a model, one piece at a time with no preview, and shows a learner what each position turned out to be worth:
// the average, over the pieces that could come, of the risk after the best placement. A loss is a risk of zero.
//
// A good player almost never loses, so it would almost never see what leads to losing. Here the pieces that hurt
// are dealt more often. They are drawn from the bot's own stream, never from a game's seed.
class Practice {
public:
    // Both must outlive this.
    Practice(const bot::Model& model, const Lesson& lesson, bot::Reach reach);

    void teach(Learner& learner, double progress);
    // Plays that many pieces, dealt fairly.
    Exam examine(std::int64_t pieces);

private:
    // One of the games that take turns, so that one example is not like the last.
    struct Table {
        Grid grid;
        ShapeId piece = 0;
        double tilt = 0;  // From 0, which deals fairly, to the lesson's most.
        int pieces_left = 0;
    };
    struct Answer {
        bot::Risk risk = bot::loss_risk;
        bot::Placement placement;
    };

    Answer best_answer(const Grid& grid, ShapeId piece);
    bot::Risk mean_risk(const Grid& grid, ShapeId piece, bot::Risk worst);
    template <typename Visit>
    void survey(const Grid& grid, ShapeId piece, int too_many_holes, Visit visit);
    double fraction();
    std::vector<Example> rivals_at(const Table& table);
    void deal(Table& table, const std::vector<bot::Risk>& risks);

    const Lesson& lesson_;
    bot::Reach reach_;
    bot::Repertoire repertoire_;
    bot::Evaluator evaluator_;
    bot::Survey survey_;
    Rng rng_;
    std::vector<ShapeId> pieces_;
    std::vector<Table> tables_;
    std::size_t turn_ = 0;
};

}  // namespace roomfall::tune
