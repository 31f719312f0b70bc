#include "play/session/plan.hpp"

#include "play/round/ghost.hpp"
#include "play/rules/daily.hpp"
#include "play/rules/generated.hpp"
#include "play/rules/identity.hpp"
#include "play/rules/table_name.hpp"

namespace roomfall::play {
namespace {

namespace occasion = formats::occasion;

Plan plain_game(const formats::RulesFile& file, std::uint64_t seed) {
    return {.mode = mode_of(file.rules), .rules_name = file.name, .setup = {file.rules, seed}, .look = file.look};
}

std::optional<Marks> marks_of(const Plan& plan) { return built_in_marks(table_name(plan.setup.rules), plan.occasion); }

Plan plan_of(const Record& record) {
    return {.mode = mode_of(record.setup.rules),
            .rules_name = record.summary.rules_name,
            .setup = record.setup,
            .look = record.look};
}

// For a game on another's pieces. It is the daily game or the stage that the other claims to be, if that is true.
Plan chasing(Plan plan, const formats::Occasion& claimed) {
    if (const auto* daily = std::get_if<occasion::Daily>(&claimed);
        daily != nullptr && is_daily(plan.setup, daily->day)) {
        plan.mode = Mode::Daily;
        plan.occasion = *daily;
    }
    if (const auto* stage = std::get_if<occasion::Stage>(&claimed);
        stage != nullptr && is_stage(plan.setup, stage->id)) {
        plan.mode = Mode::Stage;
        plan.occasion = *stage;
    }
    plan.ranked = plan.mode == Mode::Stage || !plan.setup.prepared();
    plan.marks = marks_of(plan);
    return plan;
}

// The script that gives the first `count` steps.
std::vector<formats::ScriptStep> opening_of(const Record& record, std::size_t count) {
    std::vector<formats::ScriptStep> opening;
    Tick now = 0;
    for (const formats::Step& step : std::span(record.steps).first(count)) {
        if (step.tick > now) opening.emplace_back(formats::Wait{step.tick - std::exchange(now, step.tick)});
        if (const auto* command = std::get_if<Command>(&step.action)) opening.emplace_back(*command);
    }
    return opening;
}

}  // namespace

Plan Plan::game(const formats::RulesFile& rules, std::uint64_t seed) {
    Plan plan = plain_game(rules, seed);
    if (rules.is_stage()) {
        plan.mode = Mode::Stage;
        plan.setup = rules.setup(seed);
        plan.occasion = occasion::Stage{stage_id(rules)};
    }
    plan.marks = rules.marks ? rules.marks : marks_of(plan);
    return plan;
}

Plan Plan::daily(Day day) {
    Plan plan = game(daily_rules(day), daily_seed(day));
    plan.mode = Mode::Daily;
    plan.occasion = occasion::Daily{day};
    return plan;
}

Plan Plan::script(const formats::Script& script) {
    return {.mode = mode_of(script.setup.rules),
            .rules_name = script.preset,
            .setup = script.setup,
            .look = script.look,
            .ranked = false,
            .opening = script.steps};
}

Plan Plan::puzzle(const formats::Script& script) {
    return {.mode = Mode::Puzzle,
            .rules_name = script.look.title,
            .setup = script.setup,
            .look = script.look,
            .occasion = occasion::Puzzle{puzzle_id(script.setup)},
            .opening = script.steps};
}

Plan Plan::take_up(const formats::Script& challenge) {
    Plan plan = chasing(script(challenge), challenge.challenge.value_or(formats::Challenge{}).occasion);
    plan.challenge = challenge.challenge;
    return plan;
}

Plan Plan::from_file(const formats::Script& script) {
    if (script.challenge) return take_up(script);
    Plan plan = script.is_puzzle() ? puzzle(script) : Plan::script(script);
    plan.ranked = false;
    return plan;
}

Plan Plan::generated(const occasion::Generated& puzzle) {
    Plan plan{.mode = Mode::Puzzle, .setup = blank_puzzle(), .look = look_of(puzzle), .occasion = puzzle};
    plan.rules_name = plan.look.title;
    plan.lineup = std::make_shared<Lineup>(std::vector{puzzle.id.seed});
    return plan;
}

Plan Plan::run(std::uint64_t seed) {
    Plan plan{.mode = Mode::Run, .setup = blank_puzzle(), .look = look_of_a_run(), .occasion = occasion::Run{seed}};
    plan.rules_name = plan.look.title;
    plan.lineup = std::make_shared<Lineup>(seeds_of_a_run(seed));
    return plan;
}

Plan Plan::lesson(const formats::Script& script) {
    Plan plan = Plan::script(script);
    plan.mode = Mode::Lesson;
    return plan;
}

Plan Plan::practice(formats::RulesFile rules, std::uint64_t seed) {
    rules.rules = without_goal(rules.rules);
    rules.rules.gravity = false;
    Plan plan = plain_game(rules, seed);
    plan.mode = Mode::Practice;
    plan.ranked = false;
    return plan;
}

Plan Plan::practice(const formats::Script& position) {
    Plan plan = practice({position.preset, position.setup.rules, position.look}, position.setup.seed);
    plan.setup.cubes = Game(position.setup).grid().cells();  // With any holed layers.
    plan.setup.queue = position.setup.queue;
    plan.opening = position.steps;
    return plan;
}

Plan Plan::versus(const formats::RulesFile& rules, std::uint64_t seed, Rival rival) {
    Plan plan = plain_game(rules, seed);
    plan.mode = Mode::Versus;
    plan.setup.versus = true;
    plan.occasion = rival.occasion();
    plan.rival = rival;
    return plan;
}

Plan Plan::race(Record ghost) {
    assert(can_race(ghost));
    Plan plan = plan_of(ghost);
    plan.setup.rules.live = ghost.summary.result.ranked_rules.value_or(plan.setup.rules.live);
    plan = chasing(std::move(plan), ghost.summary.occasion);
    ghost.save.reset();
    plan.ghost = std::make_shared<const Record>(std::move(ghost));
    return plan;
}

Plan Plan::play_on(const Replay& replay) {
    assert(!replay.record().setup.versus && !replay.playhead().run());
    Plan plan = plan_of(replay.record());
    plan.ranked = false;
    plan.so_far = std::make_shared<const Record>(replay.record());
    plan.stop_at = replay.playhead().progress();
    return plan;
}

Plan Plan::resume(Record saved) {
    const formats::Summary& summary = saved.summary;
    const formats::SaveState state = saved.save.value_or(formats::SaveState{});
    Plan plan = plan_of(saved);
    plan.occasion = summary.occasion;
    plan.mode = mode_of_saved(saved);
    plan.ranked = summary.ranked;
    if (plan.ranked || plan.mode == Mode::Stage) plan.marks = marks_of(plan);
    if (!plan.marks) plan.marks = state.marks;
    plan.challenge = state.challenge;
    if (const auto* versus = summary.as<occasion::Versus>()) {
        const Rival friend_of{state.rival_on_pad ? Rival::Kind::Pad : Rival::Kind::Keyboard};
        plan.rival = versus->rival == occasion::Versus::person ? friend_of : Rival{Rival::Kind::Bot, versus->rival};
    }
    if (auto ghost = formats::read_record({"", state.ghost});
        ghost && can_race(*ghost) && race(*ghost).setup == saved.setup)
        plan.ghost = std::make_shared<const Record>(std::move(*ghost));
    if (const auto* timed = summary.as<occasion::Run>()) plan.lineup = run(timed->seed).lineup;
    if (plan.mode == Mode::Puzzle) plan.opening = opening_of(saved, state.opening);
    plan.so_far = std::make_shared<const Record>(std::move(saved));
    return plan;
}

Plan Plan::again(const formats::RulesFile& rules, std::uint64_t seed) const {
    if (mode == Mode::Run) return run(seed);
    if (!chases() && mode != Mode::Daily && mode != Mode::Puzzle && mode != Mode::Stage) {
        Plan plan = with_rules(rules, seed);
        if (marks && plan.setup.rules == setup.rules) plan.marks = marks;
        return plan;
    }
    Plan plan = *this;
    plan.so_far.reset();
    if (mode != Mode::Puzzle) plan.ranked = mode == Mode::Stage || !setup.prepared();
    if (!chases() && occasion == formats::Occasion{occasion::Stage{stage_id(setup, Seeding::Fresh)}})
        plan.setup.seed = seed;
    return plan;
}

Plan Plan::with_rules(const formats::RulesFile& rules, std::uint64_t seed) const {
    if (mode == Mode::Practice) return practice(rules, seed);
    const std::optional<Rules> for_two = mode == Mode::Versus ? with_mode(rules.rules, Mode::Versus) : std::nullopt;
    return for_two ? versus({rules.name, *for_two, rules.look}, seed, rival) : game(rules, seed);
}

formats::Script Plan::as_script() const { return {rules_name, setup, numbered(look, occasion), opening}; }

Mode mode_of_saved(const Record& saved) {
    const bool practice =
        saved.save && saved.save->practice && !saved.summary.ranked && saved.summary.occasion == formats::Occasion{};
    return practice ? Mode::Practice : mode_of(saved.setup.rules, saved.summary.occasion);
}

}  // namespace roomfall::play
