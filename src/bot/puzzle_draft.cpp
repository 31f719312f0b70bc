#include "bot/puzzle_draft.hpp"

#include <algorithm>
#include <initializer_list>
#include <numeric>

#include "bot/worksite.hpp"
#include "core/goal.hpp"

namespace roomfall::bot {
namespace {

// One way to make a puzzle of some goal and grade.
struct Recipe {
    int width = 4;
    int depth = 4;
    // For each piece in the order of play, what it sets off: lines, crosses, waves or planes, as the goal counts.
    std::vector<int> feats;
    int spare = 0;   // Cubes that each piece may waste.
    int layers = 1;  // Of a box.
};
using Recipes = std::array<std::vector<Recipe>, all_grades.size()>;

const Recipes& recipes_for(GoalKind goal) {
    static const Recipes lines{{{{4, 4, {0, 2}}, {4, 4, {0, 2}, 1}, {4, 4, {1, 2}}, {4, 3, {1, 2}}},
                                {{5, 4, {0, 3}}, {5, 4, {2, 2}}, {4, 4, {1, 0, 2}}, {4, 4, {0, 2, 1}}},
                                {{4, 4, {0, 2, 3}}, {5, 4, {0, 2, 2}}, {4, 4, {2, 0, 3}}, {5, 4, {1, 0, 3}}}}};
    static const Recipes digs{
        {{{4, 4, {0, 2}, 1}, {4, 3, {0, 2}, 1}, {4, 4, {1, 2}, 1}, {4, 3, {1, 2}, 1}},
         {{5, 4, {0, 3}, 1}, {5, 4, {2, 2}, 1}, {4, 4, {1, 0, 3}, 1}, {4, 4, {0, 2, 2}, 1}},
         {{4, 4, {0, 3, 3}, 1}, {5, 4, {0, 2, 3}, 1}, {4, 4, {2, 0, 4}, 1}, {5, 4, {2, 0, 3}, 1}}}};
    static const Recipes combos{{{{4, 4, {1, 1}, 1}, {5, 4, {1, 1}, 1}, {5, 5, {1, 1}}},
                                 {{4, 4, {1, 1, 1}, 1}, {5, 4, {1, 1, 1}, 1}, {5, 5, {1, 1, 1}, 1}},
                                 {{5, 5, {1, 1, 1, 1}}, {5, 5, {1, 1, 1, 1}, 1}, {6, 5, {1, 1, 1, 1}, 1}}}};
    static const Recipes crosses{{{{4, 4, {0, 1}, 1}, {5, 4, {0, 1}, 1}, {4, 4, {1, 1}}, {4, 3, {1, 1}, 1}},
                                  {{5, 5, {1, 1}, 1}, {4, 3, {0, 1, 1}, 1}, {4, 4, {1, 0, 1}, 1}, {4, 4, {0, 1, 1}, 1}},
                                  {{4, 4, {0, 1, 1}}, {5, 4, {0, 1, 1}}, {5, 4, {1, 0, 1}}, {4, 4, {1, 1, 1}}}}};
    static const Recipes sheaves{{{{4, 4, {0, 3}}, {4, 3, {0, 3}, 1}, {4, 4, {0, 3}, 1}, {5, 4, {0, 3}, 1}},
                                  {{5, 4, {0, 4}}, {4, 4, {0, 5}}, {4, 3, {0, 0, 4}}, {4, 4, {0, 0, 4}}},
                                  {{4, 4, {0, 0, 5}}, {5, 4, {0, 0, 4}}, {5, 4, {0, 0, 5}}}}};
    static const Recipes chain{{{{4, 4, {0, 2}, 1}, {5, 3, {0, 2}, 1}, {5, 4, {0, 2}, 1}, {5, 4, {0, 2}, 2}},
                                {{4, 4, {0, 3}, 1}, {5, 4, {0, 3}, 1}, {5, 5, {0, 3}, 1}},
                                {{5, 3, {0, 0, 3}, 1}, {5, 4, {0, 0, 3}, 1}, {5, 5, {0, 0, 3}, 1}}}};
    static const Recipes chains{
        {{{4, 4, {0, 2}, 1}, {5, 4, {0, 2}, 1}, {5, 3, {0, 2}, 2}, {5, 5, {0, 2}, 1}},
         {{4, 4, {2, 2}, 1}, {5, 4, {2, 2}, 1}, {5, 5, {2, 2}, 1}},
         {{5, 4, {0, 2, 2}, 1}, {5, 4, {2, 0, 2}, 1}, {4, 4, {2, 0, 2}, 1}, {4, 4, {0, 2, 2}, 1}}}};
    static const Recipes planes{{{{3, 3, {1, 1}, 1}, {4, 3, {0, 1}, 1}, {3, 3, {0, 2}}, {4, 3, {1, 1}}},
                                 {{3, 3, {0, 1, 1}}, {4, 3, {0, 1, 1}, 1}, {3, 3, {1, 0, 2}}, {4, 3, {1, 0, 1}, 1}},
                                 {{4, 3, {0, 1, 0, 1}}, {3, 3, {0, 1, 1, 1}}, {4, 4, {0, 0, 1, 1}}}}};
    static const Recipes boxes{{{{3, 3, {0, 0}, 0, 2}, {4, 3, {0, 0}, 0, 1}, {4, 3, {0, 0}, 0, 2}},
                                {{3, 3, {0, 0, 0}, 0, 2}, {4, 3, {0, 0, 0}, 0, 1}, {4, 4, {0, 0, 0}, 0, 1}},
                                {{5, 4, {0, 0, 0, 0, 0}, 0, 1},
                                 {4, 3, {0, 0, 0, 0, 0}, 0, 2},
                                 {3, 3, {0, 0, 0, 0}, 0, 2},
                                 {3, 3, {0, 0, 0, 0, 0}, 0, 3}}}};
    static const Recipes tucks{{{{4, 3, {1, 1}}, {4, 4, {1, 1}}, {3, 3, {1, 1}}},
                                {{4, 3, {1, 1, 1}}, {4, 4, {1, 1, 1}}, {3, 3, {1, 1, 1}}},
                                {{4, 3, {1, 1, 1, 1}}, {4, 4, {1, 1, 1, 1}}, {3, 3, {1, 1, 1, 1}}}}};
    switch (goal) {
        case GoalKind::Dig: return digs;
        case GoalKind::Combo: return combos;
        case GoalKind::Cross: return crosses;
        case GoalKind::Points:
        case GoalKind::AtOnce: return sheaves;
        case GoalKind::Chain: return chain;
        case GoalKind::Chains: return chains;
        case GoalKind::Planes: return planes;
        case GoalKind::Fill: return boxes;
        case GoalKind::Tuck: return tucks;
        default: return lines;
    }
}

// Each part of the id stirs the next, so that no two ids draw alike.
Rng rng_for(std::uint64_t number, std::initializer_list<int> parts) {
    for (const int part : parts) number = Rng(number, Stream::Pieces).next() + static_cast<std::uint64_t>(part);
    return {number, Stream::Pieces};
}

// Most drafts of a seed share a recipe and a kit. Otherwise those that succeed most often would crowd out the rest.
constexpr int drafts_of_a_recipe = 60;

Rules rules_for(GoalKind goal, const Recipe& recipe, Kit kit) {
    Rules rules;
    rules.size = {recipe.width, recipe.depth, 8};
    const bool lines = goal != GoalKind::Planes && goal != GoalKind::Fill && goal != GoalKind::Tuck;
    rules.live = {{lines, lines, goal == GoalKind::Planes}, EraseOrder::Together, Scoring::Chain};
    rules.pieces = piece_set_of(kit);
    rules.hold = rules.gravity = false;
    rules.goal = {goal};
    rules.piece_limit = static_cast<int>(recipe.feats.size());
    return rules;
}

constexpr UnitKind across(UnitKind kind) { return kind == UnitKind::XLine ? UnitKind::ZLine : UnitKind::XLine; }

// The cell of a line that lies `along` it.
constexpr Cell cell_of(Unit line, int along) {
    return line.kind == UnitKind::XLine ? Cell{along, line.y, line.at} : Cell{line.at, line.y, along};
}

class Drafter {
public:
    Drafter(DraftId id, const Recipe& recipe, Kit kit)
        : recipe_(recipe),
          kit_(kit),
          grade_(id.seed.grade),
          rng_(rng_for(id.seed.number, {static_cast<int>(id.seed.goal), static_cast<int>(grade_), id.draft})),
          rules_(rules_for(id.seed.goal, recipe, kit)),
          site_(rules_, kit, rng_) {}

    std::optional<Draft> draft() { return goal() == GoalKind::Tuck ? draft_a_shelter() : draft_backwards(); }

private:
    GoalKind goal() const { return rules_.goal.kind; }
    bool one_in(int chances) { return rng_.below(chances) == 0; }
    UnitKind either_line() { return one_in(2) ? UnitKind::XLine : UnitKind::ZLine; }
    int length_of(UnitKind kind) const { return kind == UnitKind::XLine ? recipe_.width : recipe_.depth; }
    Unit floor_line(UnitKind kind) { return {kind, 0, rng_.below(length_of(across(kind)))}; }

    std::optional<Draft> draft_backwards();
    std::optional<Draft> draft_a_shelter();
    Draft finished(std::vector<PieceDefinition> queue, Idea idea) const;
    bool looks_built() const;
    bool put_back(int feat);
    std::vector<Unit> sheaf(int lines);
    bool put_back_a_chain(int waves);
    void add_legs(Unit beam, int doorway);
    void add_a_decoy();
    void fill_the_box();
    bool is_worth_counting() const;
    int count_reached(const Rehearsal& played) const;
    Idea idea_of(const Rehearsal& played) const;

    const Recipe& recipe_;
    Kit kit_;
    Grade grade_;
    Rng rng_;
    Rules rules_;
    Worksite site_;
};

std::optional<Draft> Drafter::draft_backwards() {
    if (goal() == GoalKind::Fill) fill_the_box();
    if ((goal() == GoalKind::Chain || goal() == GoalKind::Chains || goal() == GoalKind::Cross) && one_in(2))
        add_a_decoy();
    const int slider = rng_.below(rules_.piece_limit * (grade_ == Grade::Easy ? 5 : 3));
    for (int piece = rules_.piece_limit - 1; piece >= 0; --piece) {
        if (recipe_.feats[piece] > 0 && !put_back(recipe_.feats[piece])) return std::nullopt;
        const bool slid = piece == slider && site_.take_out({recipe_.spare, true});
        if (!slid && !site_.take_out({recipe_.spare, false})) return std::nullopt;
    }
    // Small pieces fit nearly anywhere, and would make up most puzzles.
    std::vector<PieceDefinition> queue = site_.queue();
    const auto is_small = [](const PieceDefinition& piece) { return piece.cubes.size() < 4; };
    if (std::all_of(queue.begin(), queue.end(), is_small) || !is_worth_counting()) return std::nullopt;
    const std::optional<Rehearsal> played = site_.prop_up() && looks_built() ? site_.rehearse() : std::nullopt;
    if (!played) return std::nullopt;
    rules_.goal.count = count_reached(*played);
    if (!progress_toward(rules_.goal, played->grid, played->tally, played->feats).met()) return std::nullopt;
    return finished(std::move(queue), idea_of(*played));
}

// A wall with a door in it that is too small for all the pieces. No solution is built in: most such rooms have one.
std::optional<Draft> Drafter::draft_a_shelter() {
    const UnitKind kind = either_line();
    const int length = length_of(kind) - rng_.below(2);
    const int door = rng_.below(length);
    const int sill = rng_.below(2);
    for (int y = 0; y <= sill + 1; ++y) {
        for (int along = 0; along < length; ++along) {
            if (along != door || y != sill) site_.add_scenery(cell_of({kind, y, 0}, along));
        }
    }
    for (int along = 1, step = rng_.below(length_of(across(kind))); along <= step; ++along)
        site_.add_scenery(cell_of({across(kind), 0, 0}, along));

    std::vector<PieceDefinition> queue;
    for (const KitPiece& piece : pieces_of(kit_)) queue.push_back(piece.definition);
    rng_.shuffle(queue);
    queue.resize(recipe_.feats.size());
    rules_.goal.count = rules_.piece_limit;
    return finished(std::move(queue), Idea::Roof);
}

// The lower the room, the larger it is drawn.
Draft Drafter::finished(std::vector<PieceDefinition> queue, Idea idea) const {
    Draft draft{{.rules = rules_, .cubes = sorted(site_.grid().cells()), .queue = std::move(queue)}, idea};
    draft.setup.rules.size.height = std::clamp(std::max(site_.grid().top(), recipe_.layers) + 4, 6, rules_.size.height);
    return draft;
}

// Enough stands to be more than a sprinkling, and every gap can be seen without turning the room. A box may be bare.
bool Drafter::looks_built() const {
    const Grid& grid = site_.grid();
    const int lone = lone_cubes(grid);
    const bool substantial = goal() == GoalKind::Fill ? lone <= 2 : grid.count() >= 4 && 4 * lone <= grid.count();
    return substantial && hidden_gaps(grid) <= (grade_ == Grade::Hard ? 1 : 0);
}

// All that one piece sets off.
bool Drafter::put_back(int feat) {
    if (goal() == GoalKind::Chain || goal() == GoalKind::Chains) return put_back_a_chain(feat);
    std::vector<Unit> wave;
    if (goal() == GoalKind::Planes) {
        const int lowest = rng_.below(site_.grid().top() + 1);
        for (int y = lowest; y < lowest + feat; ++y) wave.push_back({UnitKind::Plane, y});
    } else if (goal() == GoalKind::Cross) {
        wave.push_back(floor_line(UnitKind::XLine));
        wave.push_back(floor_line(UnitKind::ZLine));
    } else {
        wave = sheaf(feat);
    }
    return site_.put_back(wave);
}

// Lines that pass so near each other that one piece may finish them all. Along the two far walls they may be stacked.
std::vector<Unit> Drafter::sheaf(int lines) {
    const Unit x_line = floor_line(UnitKind::XLine);
    const Unit z_line = floor_line(UnitKind::ZLine);
    std::vector<Unit> open{x_line, z_line};
    std::vector<Unit> chosen;
    const auto offer = [&](Unit line) {
        const bool known = std::find(open.begin(), open.end(), line) != open.end() ||
                           std::find(chosen.begin(), chosen.end(), line) != chosen.end();
        if (!known && line.at >= 0 && line.at < length_of(across(line.kind))) open.push_back(line);
    };
    while (std::ssize(chosen) < lines && !open.empty()) {
        const auto picked = open.begin() + rng_.below(static_cast<int>(open.size()));
        const Unit line = chosen.emplace_back(*picked);
        open.erase(picked);
        if (line.at == 0) offer({line.kind, line.y + 1, 0});
        if (line.y > 0) continue;
        offer({line.kind, 0, line.at - 1});
        offer({line.kind, 0, line.at + 1});
    }
    return chosen;
}

// A line on the floor runs under a beam along one of the far walls, which runs under a beam along the other, and so on.
// Each has a doorway where the one before it passes, and the cube that belongs there hangs over that.
bool Drafter::put_back_a_chain(int waves) {
    const UnitKind kind = either_line();
    std::vector<Unit> lines{floor_line(kind)};
    while (std::ssize(lines) < waves) lines.push_back({across(lines.back().kind), lines.back().y + 1, 0});
    for (int wave = waves - 1; wave >= 0; --wave) {
        if (wave > 0) add_legs(lines[wave], lines[wave - 1].at);
        if (!site_.put_back({lines[wave]})) return false;
    }
    return true;
}

// One pier, or two side by side.
void Drafter::add_legs(Unit beam, int doorway) {
    const int length = length_of(beam.kind);
    const int first = 2 * doorway < length ? length - 1 : 0;
    const int legs = 1 + rng_.below(length - 2);
    for (int leg = 0; leg < legs; ++leg) {
        const int along = first == 0 ? leg : first - leg;
        for (int y = 0; y < beam.y && along != doorway; ++y) site_.add_scenery(cell_of({beam.kind, y, beam.at}, along));
    }
}

// A line that is easy to finish, and of no use.
void Drafter::add_a_decoy() {
    const Unit line = floor_line(either_line());
    const int cubes = length_of(line.kind) - 2;
    for (int along = rng_.below(3), end = along + cubes; along < end; ++along) site_.add_scenery(cell_of(line, along));
}

void Drafter::fill_the_box() {
    for (int y = 0; y < recipe_.layers; ++y) {
        for (int z = 0; z < recipe_.depth; ++z) {
            for (int x = 0; x < recipe_.width; ++x) site_.add_stock({x, y, z});
        }
    }
}

// Whether the odds have a fair chance to be those of the grade, and can be counted in time. With lines both ways little
// can be pruned, unless every piece must erase. The measure is one that no change to the search can move.
bool Drafter::is_worth_counting() const {
    const std::int64_t ways = site_.ways_on_a_floor();
    if (grade_ != Grade::Hard) return ways <= (grade_ == Grade::Easy ? 15'000 : 500'000);
    return ways >= 200'000 && (ways <= 1'000'000 || !rules_.live.kill.x || goal() == GoalKind::Combo);
}

// The goal's count: all that the solution scores, or else what the recipe asks for.
int Drafter::count_reached(const Rehearsal& played) const {
    const std::vector<int>& feats = recipe_.feats;
    switch (goal()) {
        case GoalKind::Dig:
        case GoalKind::Empty: return 1;
        case GoalKind::Points: return std::max(1, static_cast<int>(played.tally.score));
        case GoalKind::Fill: return recipe_.layers;
        case GoalKind::Chains: return static_cast<int>(std::count(feats.begin(), feats.end(), 2));
        default: return std::accumulate(feats.begin(), feats.end(), 0);
    }
}

Idea Drafter::idea_of(const Rehearsal& played) const {
    if (played.feats.tucks > 0) return Idea::Slide;
    if (played.tally.best_chain > 1) return Idea::Hang;
    if (goal() == GoalKind::Fill && recipe_.layers == 1) return Idea::NoIsland;
    // The goal itself tells when the pieces erase.
    const bool goal_tells = goal() == GoalKind::Fill || goal() == GoalKind::Combo || goal() == GoalKind::AtOnce ||
                            goal() == GoalKind::Cross || rules_.piece_limit == 1;
    if (goal_tells) return played.first_stands ? Idea::Stand : Idea::Lie;
    return played.erases_early ? Idea::EraseEarly : Idea::Wait;
}

}  // namespace

Rules blank_puzzle_rules() { return rules_for(GoalKind::None, {}, Kit::Flat); }

std::optional<Draft> draft_puzzle(DraftId id) {
    const PuzzleSeed seed = id.seed;
    const std::vector<Recipe>& recipes = recipes_for(seed.goal)[static_cast<std::size_t>(seed.grade)];
    Rng rng = rng_for(seed.number,
                      {id.draft / drafts_of_a_recipe, static_cast<int>(seed.goal), static_cast<int>(seed.grade), -1});
    Recipe recipe = recipes[rng.below(static_cast<int>(recipes.size()))];
    if (rng.below(3) == 0) std::swap(recipe.width, recipe.depth);
    const Kit kit = rng.below(seed.grade == Grade::Easy ? 4 : 2) == 0 ? Kit::Soma : Kit::Flat;
    return Drafter(id, recipe, kit).draft();
}

}  // namespace roomfall::bot
