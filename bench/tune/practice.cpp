#include "practice.hpp"

#include <numeric>

namespace roomfall::tune {
namespace {

using bot::doubling;
using bot::Risk;

constexpr int tables = 64;
constexpr int pieces_per_tilt = 40;
// A loss is as bad as a stack this far over the room's height.
constexpr int loss_layers = 2;

// Halfway between the stack's mean height and its top.
double level_of(const Grid& grid) {
    double heights = 0;
    for (const Column column : grid.columns()) heights += stack_height(column);
    return (heights / grid.size().columns() + grid.top()) / 2;
}

}  // namespace

Practice::Practice(const bot::Model& model, const Lesson& lesson, bot::Reach reach)
    : lesson_(lesson),
      reach_(reach),
      repertoire_(Game({lesson.rules})),
      evaluator_(model, lesson.rules, lesson.rules.live, reach),
      rng_(1 + static_cast<std::uint64_t>(reach), Stream::Bot),
      pieces_(Game({lesson.rules}).dealt_shapes()),
      tables_(tables, {Grid(lesson.rules.size)}) {
    std::iota(pieces_.begin(), pieces_.end(), ShapeId{0});
}

void Practice::teach(Learner& learner, double progress) {
    Table& table = tables_[turn_++ % tables_.size()];
    std::vector<Example> rivals = rivals_at(table);
    if (rivals.empty()) {
        table = {Grid(lesson_.rules.size)};
        return;
    }
    rng_.shuffle(pieces_);
    const auto played = static_cast<std::size_t>(rng_.below(100) < lesson_.slip_percent ? rivals.size() - 1 : 0);
    std::vector<Risk> risks(std::min<std::size_t>(lesson_.pieces_tried, pieces_.size()));
    for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
        Example& example = rivals[rival];
        for (std::size_t i = 0; i < risks.size(); ++i)
            risks[i] = std::min(0, best_answer(example.grid, pieces_[i]).risk);
        const double ahead = bot::average_risk(risks) / double{doubling} - lesson_.discount;
        const double now = lesson_.layer_risk * (level_of(example.grid) - lesson_.rules.size.height - loss_layers);
        example.risk = ahead + lesson_.height_share * (now - ahead);
        if (rival == played) deal(table, risks);
    }
    table.grid = rivals[played].grid;
    learner.learn(rivals, reach_, progress);
}

// What the best placement of the table's piece leaves, then a few that are nearly as good. None that loses.
std::vector<Example> Practice::rivals_at(const Table& table) {
    std::vector<Answer> answers;
    survey(table.grid, table.piece, bot::any_holes, [&](const bot::Placement& placement, const bot::Verdict& verdict) {
        if (!bot::is_lost(verdict.risk)) answers.push_back({verdict.risk, placement});
    });
    std::vector<Example> rivals;
    while (!answers.empty() && static_cast<int>(rivals.size()) < lesson_.rivals) {
        const auto best = std::min_element(answers.begin(), answers.end(),
                                           [](const Answer& a, const Answer& b) { return a.risk < b.risk; });
        bot::lock(rivals.emplace_back(Example{table.grid}).grid, best->placement, lesson_.rules, lesson_.rules.live);
        answers.erase(best);
        for (Answer& answer : answers) answer.risk += rng_.below(lesson_.rival_blur);
    }
    return rivals;
}

// `risks` are those of the first pieces in pieces_.
void Practice::deal(Table& table, const std::vector<Risk>& risks) {
    if (--table.pieces_left < 0) {
        table.tilt = lesson_.most_tilt * fraction();
        table.pieces_left = pieces_per_tilt;
    }
    std::vector<double> odds;
    odds.reserve(risks.size());
    double total = 0;
    for (const Risk risk : risks) odds.push_back(total += std::exp2(table.tilt * risk / doubling));
    table.piece = pieces_[std::lower_bound(odds.begin(), odds.end(), fraction() * total) - odds.begin()];
}

Exam Practice::examine(std::int64_t pieces) {
    constexpr std::int64_t sampled = 2000;
    constexpr Risk worst_slip = 10 * doubling;
    Grid grid(lesson_.rules.size);
    Exam exam;
    std::int64_t slips = 0;
    for (std::int64_t i = 0; i < pieces; ++i) {
        const ShapeId piece = pieces_[rng_.below(static_cast<int>(pieces_.size()))];
        const Answer answer = best_answer(grid, piece);
        if (bot::is_lost(answer.risk)) {
            ++exam.losses;
            grid = Grid(lesson_.rules.size);
            continue;
        }
        if (i < sampled) slips += mean_risk(grid, piece, answer.risk + worst_slip) - answer.risk;
        bot::lock(grid, answer.placement, lesson_.rules, lesson_.rules.live);
    }
    exam.careless = static_cast<Risk>(slips / std::min(pieces, sampled));
    return exam;
}

template <typename Visit>
void Practice::survey(const Grid& grid, ShapeId piece, int too_many_holes, Visit visit) {
    const bot::MoveTable& move_table = repertoire_.move_table(piece);
    if (!bot::can_appear(grid, move_table.shape())) return;
    survey_.start({&grid, &move_table, move_table.shape().spawn, nullptr, {reach_, too_many_holes}});
    bot::Nodes budget = bot::unlimited;
    survey_.advance(evaluator_, budget, visit);
}

Practice::Answer Practice::best_answer(const Grid& grid, ShapeId piece) {
    Answer best;
    survey(grid, piece, lesson_.too_many_holes, [&](const bot::Placement& placement, const bot::Verdict& verdict) {
        if (verdict.risk < best.risk) best = {verdict.risk, placement};
    });
    return best;
}

// The piece must have a placement.
Risk Practice::mean_risk(const Grid& grid, ShapeId piece, Risk worst) {
    std::int64_t sum = 0;
    std::int64_t count = 0;
    survey(grid, piece, bot::any_holes, [&](const bot::Placement&, const bot::Verdict& verdict) {
        sum += std::min(verdict.risk, worst);
        ++count;
    });
    return static_cast<Risk>(sum / std::max<std::int64_t>(1, count));
}

double Practice::fraction() {
    constexpr int steps = 1 << 30;
    return rng_.below(steps) / double{steps};
}

}  // namespace roomfall::tune
