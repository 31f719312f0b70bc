#include "bot/lookahead.hpp"

#include <algorithm>
#include <utility>

namespace roomfall::bot {
namespace {

// More premium than this is not worth more risk.
constexpr int most_premium = 4 * premium_per_unit;
// Now and then a weak player hardly looks. Among hundreds of placements, a steady blur alone would still find a good
// one.
constexpr int moves_per_lapse = 6;
constexpr int lapse_blurs = 10;
// Worse than any room, and better than a certain loss: the layers may lift the stack beside where pieces appear.
constexpr Risk burial_risk = loss_risk / 16;

}  // namespace

void Lookahead::start(Position position, const SearchLimits& limits, std::optional<Move> only) {
    const Reach reach = limits.sieve.reach;
    const bool suits = evaluator_ && evaluator_->reach() == reach && position.repertoire == position_.repertoire &&
                       position.live == position_.live;
    if (!suits) evaluator_.emplace(position.model(reach), position.rules(), position.live, reach);
    position_ = std::move(position);
    limits_ = limits;
    only_ = only;
    in_full_ = false;
    surveying_ = false;
    stage_ = Stage::Known;
    step_ = 0;
    lines_.assign(1, Line{.held = position_.held, .incoming = position_.incoming, .in_combo = position_.in_combo});
    grids_.resize(std::max<std::size_t>(1, grids_.size()), position_.grid);
    grids_.front() = position_.grid;
    longer_lines_.clear();
    line_ = 0;
    holding_ = false;
}

void Lookahead::start_in_full(Position position, const SearchLimits& limits, std::optional<Move> only) {
    start(std::move(position), limits, only);
    in_full_ = true;
}

bool Lookahead::advance(Nodes& budget) {
    while (stage_ != Stage::Done && budget > 0) {
        if (stage_ == Stage::Known) {
            advance_known(budget);
        } else {
            advance_unseen(budget);
        }
    }
    return stage_ == Stage::Done;
}

const Shape* Lookahead::known_shape(int index) const {
    if (index >= static_cast<int>(position_.pieces.size())) return nullptr;
    return &position_.move_table(position_.pieces[index]).shape();
}

void Lookahead::advance_known(Nodes& budget) {
    if (surveying_ || start_known_survey()) {
        const auto visit = [&](const Placement& placement, const Verdict& verdict) { consider(placement, verdict); };
        surveying_ = !survey_.advance(*evaluator_, budget, visit);
        if (surveying_) return;
    }
    holding_ = !holding_;
    if (!holding_ && ++line_ == static_cast<int>(lines_.size())) end_step(budget);
}

// False if the line cannot go on in that way, or need not.
bool Lookahead::start_known_survey() {
    const bool first = step_ == 0;
    const bool forced = first && only_;
    stem_ = lines_[line_];
    stem_.parent = line_;
    if (known_shape(stem_.next) == nullptr || (forced && only_->hold != holding_)) return false;
    ShapeId piece = position_.pieces[stem_.next++];
    if (holding_) {
        if (!forced && (!limits_.holds || (first && !position_.can_hold) || stem_.held == piece)) return false;
        if (!stem_.held && known_shape(stem_.next) == nullptr) return false;
        const ShapeId incoming = stem_.held ? *stem_.held : position_.pieces[stem_.next++];
        stem_.held = std::exchange(piece, incoming);
    }
    const MoveTable& move_table = position_.move_table(piece);
    const bool in_play = first && !holding_;
    if (!in_play && !can_appear(grids_[line_], move_table.shape())) return false;
    survey_.start({&grids_[line_], &move_table, in_play ? position_.pose : move_table.shape().spawn,
                   known_shape(stem_.next), forced ? Sieve{} : limits_.sieve});
    return true;
}

int Lookahead::toward_goal(const Placement& placement, const Verdict& verdict) const {
    const GoalKind goal = position_.rules().goal.kind;
    if (goal == GoalKind::Tuck) return is_tuck(grids_[line_], placement.cells()) ? 1 : 0;
    if (goal != GoalKind::Combo || verdict.units == 0) return verdict.for_goal;
    // A combo is not worth beginning before the room has the cubes to keep it going.
    const Grid& grid = grids_[line_];
    return stem_.in_combo ? 1 : grid.count() < 2 * position_.rules().goal.count * grid.size().width ? -1 : 0;
}

// For a first placement that erases nothing.
bool Lookahead::buried_by_rise(const Placement& placement) const {
    const int top = std::max(position_.grid.top(), placement.corner.y + placement.form->size.y);
    return top + position_.rising > usable_height(position_.rules());
}

void Lookahead::consider(const Placement& placement, const Verdict& verdict) {
    const bool erases = verdict.units > 0;
    const int cancelled = erases && position_.versus ? std::min(stem_.incoming, std::max(1, verdict.attack)) : 0;
    const Risk earned = std::min(verdict.premium, most_premium) * limits_.greed / premium_per_unit;
    const bool too_soon =
        limits_.streaks && limits_.patience > 0 ? erases && !verdict.feat : verdict.units == 1 && earned == 0;
    Risk reward = stem_.reward + (too_soon ? -limits_.patience : earned) + cancelled * limits_.relief;
    if (limits_.ambition != 0) reward += toward_goal(placement, verdict) * limits_.ambition;
    if (position_.rising > 0 && step_ == 0 && !erases && buried_by_rise(placement)) reward -= burial_risk;
    const Risk risk = verdict.risk - reward + (limits_.blur != 0 ? blur(placement) : 0);
    if (!longer_lines_.empty()) {
        const bool full = static_cast<int>(longer_lines_.size()) == limits_.width;
        if (risk > longer_lines_.front().risk + limits_.margin || (full && risk >= longer_lines_.back().risk)) return;
    }
    Line line = stem_;
    line.risk = risk;
    line.reward = reward;
    line.incoming -= cancelled;
    line.in_combo = erases;
    line.last = placement;
    if (step_ == 0) {
        line.first = {holding_, placement};
        if (only_ && line.first != *only_) return;
    }
    keep(line);
}

void Lookahead::keep(const Line& line) {
    const auto by_risk = [](const Line& a, const Line& b) { return a.risk < b.risk; };
    const auto [from, to] = std::equal_range(longer_lines_.begin(), longer_lines_.end(), line, by_risk);
    // Equal risks nearly always mean one room reached in another order, or its mirror image.
    const auto twin = [&](const Line& other) { return other.next == line.next && other.held == line.held; };
    if (std::any_of(from, to, twin)) return;
    longer_lines_.insert(to, line);
    while (static_cast<int>(longer_lines_.size()) > limits_.width ||
           longer_lines_.back().risk > longer_lines_.front().risk + limits_.margin) {
        longer_lines_.pop_back();
    }
}

// The same for the same place on the same turn, so that a beginner's slips repeat with the seed.
Risk Lookahead::blur(const Placement& placement) const {
    auto key = static_cast<std::uint64_t>(position_.placed);
    const bool lapse = Rng(key, Stream::Bot).below(moves_per_lapse) == 0;
    for (const int part : {placement.form->orientations.front(), placement.corner.x, placement.corner.z}) {
        key = key * column_layers + static_cast<std::uint64_t>(part);
    }
    return Rng(key, Stream::Bot).below(limits_.blur * (lapse ? lapse_blurs : 1));
}

void Lookahead::end_step(Nodes& budget) {
    line_ = 0;
    if (longer_lines_.empty() && step_ == 0 && limits_.sieve.reach == Reach::Drops) {
        limits_.sieve.reach = Reach::Tucks;  // The piece is under a ledge already.
        return;
    }
    stage_ = Stage::Done;
    if (longer_lines_.empty()) return;
    lines_.swap(longer_lines_);
    longer_lines_.clear();
    ++step_;
    const auto agrees = [&](const Line& line) { return line.first == best(); };
    if (is_lost(risk()) || (!in_full_ && std::all_of(lines_.begin(), lines_.end(), agrees))) return;
    if (step_ < limits_.pieces) {
        stage_ = Stage::Known;
    } else if (limits_.averaged > 0 && (in_full_ || evaluator_->worries(risk()))) {
        stage_ = Stage::Unseen;
        lines_.resize(std::min<std::size_t>(lines_.size(), limits_.averaged));
        unseen_ = 1;
        loss_ = evaluator_->loss_beside(risk());
    } else {
        return;
    }

    spare_grids_.resize(std::max(lines_.size(), spare_grids_.size()), position_.grid);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        spare_grids_[i] = grids_[lines_[i].parent];
        lock(spare_grids_[i], lines_[i].last, position_.rules(), position_.live);
        lines_[i].grid = static_cast<int>(i);
        budget -= pass_cost(position_.grid.size().columns());
    }
    grids_.swap(spare_grids_);
    if (stage_ == Stage::Unseen) start_forecast();
}

void Lookahead::start_forecast() {
    const Line& line = lines_[line_];
    forecast_.start({.position = &position_,
                     .grid = &grids_[line.grid],
                     .held = limits_.holds ? line.held : std::nullopt,
                     .sieve = limits_.sieve,
                     .loss = loss_,
                     .pieces = unseen_,
                     .replies = limits_.replies,
                     .margin = limits_.margin / 2});
}

void Lookahead::advance_unseen(Nodes& budget) {
    if (!forecast_.advance(*evaluator_, budget)) return;
    lines_[line_].risk = forecast_.risk() - lines_[line_].reward;
    if (++line_ == static_cast<int>(lines_.size())) end_forecasts();
    if (stage_ == Stage::Unseen) start_forecast();
}

void Lookahead::end_forecasts() {
    line_ = 0;
    std::stable_sort(lines_.begin(), lines_.end(), [](const Line& a, const Line& b) { return a.risk < b.risk; });
    const Risk close = risk() + limits_.margin / 2;
    const auto rivals =
        std::count_if(lines_.begin(), lines_.end(), [&](const Line& line) { return line.risk <= close; });
    const auto deepened = std::min<std::ptrdiff_t>(rivals, limits_.deepened);
    // A search in full stops here, since risks can be compared only at one depth.
    if (unseen_++ > 1 || deepened < 2 || in_full_ || !evaluator_->alarms(risk())) {
        stage_ = Stage::Done;
    } else {
        lines_.resize(deepened);
    }
}

}  // namespace roomfall::bot
