#include "bot/search_limits.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

// Of what a careless move costs.
constexpr Range margin_percent_known{40, 70};  // From no danger to full.
constexpr int margin_percent_unseen = 25;
constexpr int greed_percent = 50;
constexpr int ambition_percent = 150;
constexpr int relief_percent = 60;

constexpr int most_lines = 48;
constexpr int most_averaged = 4;
constexpr int most_replies = 2;
constexpr int sieved_room_columns = 16;
constexpr int wide_room_columns = 49;
constexpr int sieve_saving = 2;  // Times fewer nodes, with the sieve.

// Danger runs from 0, with the stack in the lowest third of the room, to this, with three layers left or fewer.
constexpr int full_danger = 16;

int danger_of(const Position& position) {
    const int height = usable_height(position.rules());
    const int calm = height / 3;
    const int alarming = std::max(calm + 1, height - 3);
    return std::clamp((position.grid.top() + position.incoming - calm) * full_danger / (alarming - calm), 0,
                      full_danger);
}

int too_many_holes(RoomSize room, bool safe) {
    if (room.one_deep() || room.columns() < sieved_room_columns) return any_holes;
    if (!safe) return 3;
    return room.columns() >= wide_room_columns ? 1 : 2;
}

// Whether two units at once pay more than one after the other, with room to spare and a preview to plan by.
bool can_afford_to_wait(const Position& position, bool streaks) {
    const int spare_layers = streaks ? 5 : 8;
    const auto points = [&](int units) {
        return wave_points({units, units}, position.live.scoring, position.rules().points);
    };
    return points(2) > 2 * points(1) && position.pieces.size() > 1 && position.incoming == 0 && !position.frozen &&
           usable_height(position.rules()) - position.grid.top() >= spare_layers;
}

// About what it costs to weigh every placement of one of these pieces.
Nodes survey_cost(const Position& position, const std::vector<ShapeId>& pieces, Sieve sieve) {
    Nodes sum = 0;
    for (const ShapeId piece : pieces) {
        const MoveTable& move_table = position.move_table(piece);
        sum += move_table.level_placements() / (sieve.too_many_holes == any_holes ? 1 : sieve_saving);
        sum += move_table.orientations() * pass_cost(2 * position.grid.size().columns());
    }
    return sum / static_cast<Nodes>(pieces.size());
}

// Shares the effort out between the number of pieces, the lines kept and the average. `most` is the effort in full
// danger.
void spend(Nodes effort, Nodes most, const Position& position, const Skill& skill, SearchLimits& limits) {
    const int preview = static_cast<int>(position.pieces.size()) - 1;
    const int used_by_hold = limits.holds && !position.held ? 1 : 0;
    const int readable = std::clamp(preview - used_by_hold, 0, skill.preview);
    const Nodes step_cost = survey_cost(position, position.pieces, limits.sieve) * (limits.holds ? 2 : 1);

    // Two lines are the fewest worth following, and the next piece is worth more than the effort if need be.
    const Nodes least_steps = 2 * step_cost <= most ? 1 : 0;
    const auto steps = static_cast<int>(std::min<Nodes>(readable, std::max(least_steps, effort / (2 * step_cost))));
    limits.pieces = 1 + steps;

    if (skill.averages && steps == preview) {
        const Nodes line_cost = survey_cost(position, position.unseen, limits.sieve) * std::ssize(position.unseen);
        const Nodes affordable = std::min<Nodes>(most_averaged, (steps == 0 ? most : effort / 3) / line_cost);
        if (affordable >= 2) limits.averaged = static_cast<int>(affordable);
        effort -= limits.averaged * line_cost;
    }
    limits.width = std::max(steps > 0 ? 2 : 1, limits.averaged);
    if (steps == 0) return;
    limits.width = static_cast<int>(std::clamp<Nodes>(effort / (steps * step_cost), limits.width, most_lines));
}

// With no preview and no hold to choose from, the effort that is left goes on a second unseen piece.
void deepen(Nodes effort, const Position& position, SearchLimits& limits) {
    if (limits.averaged == 0 || limits.holds || position.pieces.size() > 1) return;
    const Nodes pieces = std::ssize(position.unseen);
    const Nodes reply_cost = survey_cost(position, position.unseen, limits.sieve) * position.repertoire->dealt_shapes();
    const Nodes followed = effort / (pieces * reply_cost);
    limits.replies = followed >= 3 * most_replies ? most_replies : 1;
    const Nodes lines = std::min<Nodes>(limits.averaged, followed / limits.replies);
    if (lines >= 2) limits.deepened = static_cast<int>(lines);
}

}  // namespace

SearchLimits limits_for(const Position& position, const Skill& skill, Nodes limit) {
    const int danger = danger_of(position);
    const bool safe = danger <= full_danger / 4;
    const GoalKind goal = position.rules().goal.kind;
    const Reach reach = skill.tucks || goal == GoalKind::Tuck ? Reach::Tucks : Reach::Drops;
    const Model& model = position.model(reach);
    const bool previews = position.pieces.size() > 1;
    const auto [narrow, wide] = margin_percent_known;
    const int margin_percent = previews ? narrow + (wide - narrow) * danger / full_danger : margin_percent_unseen;
    SearchLimits limits{
        .margin = model.percent_of_careless(margin_percent),
        .holds = skill.holds && position.rules().hold,
        .sieve = {reach, skill.blur == 0 ? too_many_holes(position.grid.size(), safe) : any_holes},
        .greed = skill.greedy && safe && previews ? model.percent_of_careless(greed_percent) : 0,
        .blur = model.percent_of_careless(skill.blur),
        .ambition = goal != GoalKind::None && danger < full_danger ? model.percent_of_careless(ambition_percent) : 0,
        .streaks = pays_for_flair(position.live.scoring) && skill.preview > 1,
        .relief = position.versus ? model.percent_of_careless(relief_percent) : 0};

    if (limits.greed > 0 && can_afford_to_wait(position, limits.streaks)) limits.patience = limits.greed;
    const bool needs_several = goal == GoalKind::Cross || goal == GoalKind::AtOnce || goal == GoalKind::Chains;
    if (needs_several && safe) limits.patience = model.percent_of_careless(greed_percent);

    // Nothing falls in a Freeze, so there is time to think.
    const int care = position.frozen ? full_danger : danger;
    const Nodes extra = (skill.full_effort - skill.calm_effort) * care * care / (full_danger * full_danger);
    spend(std::min(limit, skill.calm_effort + extra), std::min(limit, skill.full_effort), position, skill, limits);
    deepen(std::min(limit, skill.deep_effort), position, limits);
    return limits;
}

}  // namespace roomfall::bot
