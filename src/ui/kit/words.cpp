#include "ui/kit/words.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>

#include "formats/journey.hpp"
#include "formats/pieces.hpp"
#include "play/rules/generated.hpp"
#include "play/rules/identity.hpp"
#include "play/storage/digest.hpp"

namespace roomfall::ui {
namespace {

std::string scoring_of(const Gui& gui, const Rules& rules) {
    return gui.tr(std::array{"By speed"_t, "By table"_t, "By chain"_t, "Arcade"_t,
                             "Modern"_t}[static_cast<int>(rules.live.scoring)]);
}

std::string size_of(const Rules& rules) {
    return fmt::format("{}×{}×{}", rules.size.width, rules.size.depth, rules.size.height);
}

// The first letters of the digest in its table's name.
std::string tag_of(const Rules& rules) { return '#' + play::digest(play::identity(rules)).substr(0, 4); }

// What tells `rules` from those that they were made from, as in " · 9×10×20 · Planes". Words are given for two
// changes; if those do not say all, a tag follows.
std::string changes_from(const Gui& gui, const Rules& preset, const Rules& rules) {
    Rules said = play::with_mode(preset, play::mode_of(rules)).value_or(preset);
    said.live.speed = rules.live.speed;
    if (said == rules) return "";
    std::vector<std::string> words;
    const auto say_if = [&](auto& ours, const auto& theirs, const std::string& phrase) {
        if (ours == theirs || words.size() == 2) return;
        ours = theirs;
        words.push_back(phrase);
    };
    say_if(said.size, rules.size, size_of(rules));
    say_if(said.live.kill, rules.live.kill, erased_kinds(gui, rules, " + "));
    say_if(said.pieces, rules.pieces, rules.pieces.name);
    say_if(said.live.scoring, rules.live.scoring, scoring_of(gui, rules));
    say_if(said.live.erase_order, rules.live.erase_order,
           gui.tr(rules.live.erase_order == EraseOrder::InTurn ? "In turn"_t : "Together"_t));
    const bool words_mislead = rules.size.headroom != preset.size.headroom || !formats::is_built_in(rules.pieces);
    if (words_mislead || (said != rules && play::identity(said) != play::identity(rules)))
        words.push_back(tag_of(rules));
    return words.empty() ? "" : fmt::format(" · {}", fmt::join(words, " · "));
}

bool has_own_title(play::Mode mode) {
    return mode == play::Mode::Puzzle || mode == play::Mode::Stage || mode == play::Mode::Run;
}

std::string with_mode(const Gui& gui, play::Mode mode, const std::string& title) {
    return mode == play::Mode::Classic || has_own_title(mode) ? title : gui.tr(phrase_for(mode)) + " · " + title;
}

}  // namespace

std::string number(const Gui& gui, std::int64_t value) {
    std::string digits = std::to_string(value);
    const std::string separator = gui.tr(","_t);
    for (int at = static_cast<int>(digits.size()) - 3; at > (value < 0 ? 1 : 0); at -= 3) digits.insert(at, separator);
    return digits;
}

std::string duration(Tick ticks) {
    const Tick seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string race_time(Tick ticks) {
    return fmt::format("{}.{:02}", duration(ticks), ticks % ticks_per_second * 100 / ticks_per_second);
}

std::string result_of(const Gui& gui, const formats::Challenge& challenge) {
    return challenge.ticks ? race_time(*challenge.ticks) : number(gui, challenge.score);
}

std::string result_of(const Gui& gui, const play::ScoreRow& row) {
    return row.by_time ? race_time(row.ticks()) : number(gui, row.score());
}

std::string day_of(formats::Date date) {
    return day_and_time_of(date).substr(0, std::string_view("2026-03-14").size());
}

std::string day_and_time_of(formats::Date date) {
    const auto time = static_cast<std::time_t>(date);
    const std::tm* const local = std::localtime(&time);
    // Windows stops at the year 3000.
    return local != nullptr ? fmt::format("{:%Y-%m-%d  %H:%M}", *local) : formats::day_text(formats::day_of(date));
}

std::string erased_kinds(const Gui& gui, KillModes kill, RoomSize size, std::string_view between) {
    std::vector<std::string> kinds;
    if (kill.x) kinds.push_back(gui.tr(size.one_deep() ? "Lines"_t : "X-lines"_t));
    if (kill.z) kinds.push_back(gui.tr("Z-lines"_t));
    if (kill.plane) kinds.push_back(gui.tr("Planes"_t));
    return kinds.empty() ? gui.tr("Nothing is erased"_t) : fmt::format("{}", fmt::join(kinds, between));
}

std::string describe(const Gui& gui, const Rules& rules) {
    std::string words = fmt::format("{} × {} × {}", rules.size.width, rules.size.depth, rules.size.height);
    if (const std::string goal = goal_of(gui, rules); !goal.empty()) words = goal + "  ·  " + words;
    const auto add = [&](const std::string& more) { words += "  ·  " + more; };
    add(erased_kinds(gui, rules));
    if (rules.has_freeze()) add(gui.tr("Freeze"_t));
    add(rules.pieces.name);
    add(scoring_of(gui, rules));
    return words;
}

std::string goal_of(const Gui& gui, const Rules& rules) {
    const KillModes kill = rules.live.kill;
    const auto counted = [&](Phrase one, Phrase many) {
        return rules.goal.count == 1 ? gui.tr(one) : gui.tr(many, {number(gui, rules.goal.count)});
    };
    switch (rules.goal.kind) {
        case GoalKind::None: break;
        case GoalKind::Units:
            return kill.x || kill.z ? counted("Erase a line"_t, "Erase {} lines"_t)
                                    : counted("Erase a plane"_t, "Erase {} planes"_t);
        case GoalKind::Points: return gui.tr("Score {}"_t, {number(gui, rules.goal.count)});
        case GoalKind::Dig: return gui.tr("Dig out the grey"_t);
        case GoalKind::Empty: return gui.tr("Empty the room"_t);
        case GoalKind::Cross: return counted("Make a cross"_t, "Make {} crosses"_t);
        case GoalKind::Chain: return counted("Erase anything"_t, "Set off a chain of {}"_t);
        case GoalKind::AtOnce: return counted("Erase anything"_t, "Erase {} at once"_t);
        case GoalKind::Tuck: return counted("Tuck under a ledge"_t, "Tuck {} pieces"_t);
        case GoalKind::Fill: return counted("Fill the floor"_t, "Fill {} layers"_t);
        case GoalKind::Planes: return counted("Erase a plane"_t, "Erase {} planes"_t);
        case GoalKind::Chains: return counted("Set off a chain"_t, "Set off {} chains"_t);
        case GoalKind::Combo: return counted("Erase anything"_t, "Make a combo of {}"_t);
    }
    if (rules.time_limit > 0) return gui.tr("Best score in {}"_t, {duration(rules.last_tick())});
    if (rules.piece_limit > 0) return gui.tr("Piece limit: {}"_t, {number(gui, rules.piece_limit)});
    return rules.finish_cubes > 0 ? gui.tr("Erase {} cubes"_t, {number(gui, rules.finish_cubes)}) : "";
}

std::string title_of(const Gui& gui, const formats::RulesLook& look) { return gui.tr({look.title}); }

std::string title_of(const Gui& gui, const formats::RulesLook& look, const Rules& rules, play::Mode mode) {
    std::string title = title_of(gui, look);
    for (const std::string_view name : formats::preset_names) {
        const formats::RulesFile& preset = *formats::find_preset(name);
        if (preset.look.title != look.title || has_own_title(mode)) continue;
        title += mode == play::Mode::Practice
                     ? changes_from(gui, play::without_goal(preset.rules), play::without_goal(rules))
                     : changes_from(gui, preset.rules, rules);
    }
    return with_mode(gui, mode, title);
}

std::string title_of(const Gui& gui, const play::ScoreRow& row) {
    if (const auto place = play::place_in_journey(row.summary.occasion))
        return title_of(gui, formats::journey()[*place].file.look);
    const formats::RulesFile* preset =
        !has_own_title(row.mode) ? formats::find_preset(row.summary.rules_name) : nullptr;
    if (const auto* generated = row.summary.as<formats::occasion::Generated>())
        return title_of(gui, play::look_of(*generated)) + ' ' + play::number_of(*generated);
    if (const auto* versus = row.summary.as<formats::occasion::Versus>())
        return with_mode(gui, row.mode, rival_name(gui, *versus));
    return with_mode(gui, row.mode, gui.tr({preset != nullptr ? preset->look.title : row.summary.rules_name}));
}

std::string title_of(const Gui& gui, const play::ScoreTable& table) {
    if (const auto* daily = std::get_if<formats::occasion::Daily>(&table.occasion))
        return formats::day_text(daily->day);
    std::string title = gui.tr({table.title});
    if (table.made_from != nullptr) {
        title = title_of(gui, table.made_from->look) + changes_from(gui, table.made_from->rules, *table.rules);
    } else if (table.custom && table.has_namesake) {
        title += " · " + tag_of(*table.rules);
    }
    const auto* versus = std::get_if<formats::occasion::Versus>(&table.occasion);
    return versus != nullptr ? title + " · " + rival_name(gui, *versus) : title;
}

std::string rival_name(const Gui& gui, formats::occasion::Versus versus) {
    // From a person, through the bot's levels.
    return gui.tr(
        std::array{"A friend"_t, "Dabbler"_t, "Apprentice"_t, "Mason"_t, "Builder"_t, "Architect"_t}[versus.rival]);
}

Phrase world_name(int world) {
    return std::array{"First steps"_t, "The workshop"_t, "The pits"_t, "Underground"_t, "Winter"_t, "The summit"_t}.at(
        world);
}

std::string stage_number(std::size_t place) {
    const std::vector<formats::JourneyStage>& stages = formats::journey();
    const int world = stages[place].world;
    const auto first =
        std::find_if(stages.begin(), stages.end(), [&](const auto& stage) { return stage.world == world; });
    return fmt::format("{}-{}", world + 1, place - (first - stages.begin()) + 1);
}

Phrase run_words() {
    return "Twelve puzzles in five minutes, each harder than the last. One pays 1,000 to 3,000, and a point for each second left."_t;
}

Phrase phrase_for(GoalKind goal) {
    return std::array{
        "None"_t,         "Erase units"_t,     "Reach a score"_t,      "Dig out the grey"_t,  "Empty the room"_t,
        "Make crosses"_t, "Set off a chain"_t, "Erase many at once"_t, "Tuck under ledges"_t, "Fill layers"_t,
        "Erase planes"_t, "Set off chains"_t,  "Make a combo"_t}[static_cast<int>(goal)];
}

Phrase phrase_for(play::Mode mode) {
    return std::array{"Games"_t,  "Sprint"_t,   "Blitz"_t,  "Dig"_t,     "Daily"_t,    "Puzzles"_t,
                      "Versus"_t, "Practice"_t, "Lesson"_t, "Journey"_t, "Timed run"_t}[static_cast<int>(mode)];
}

Phrase phrase_for(input::Action action) {
    // In the order of Action.
    static constexpr std::array<Phrase, input::action_count> names{
        "Move left"_t, "Move right"_t,  "Move away"_t,  "Move closer"_t, "Tip away"_t,   "Tip closer"_t,
        "Spin left"_t, "Spin right"_t,  "Roll left"_t,  "Roll right"_t,  "Half tip"_t,   "Half spin"_t,
        "Half roll"_t, "Soft drop"_t,   "Turn right"_t, "Turn left"_t,   "Half turn"_t,  "Soft drop"_t,
        "Drop"_t,      "Hold"_t,        "Freeze"_t,     "Hint"_t,        "Undo"_t,       "Redo"_t,
        "Retry"_t,     "See through"_t, "Cut lower"_t,  "Cut higher"_t,  "Orbit left"_t, "Orbit right"_t,
        "Top view"_t,  "Front view"_t,  "Side view"_t,  "Whole room"_t,  "Reset view"_t, "Zoom in"_t,
        "Zoom out"_t,  "Pause"_t,       "Panel"_t,      "Keys"_t,        "Mute"_t,       "Full screen"_t,
        "Screenshot"_t};
    static_assert(!names.back().empty());
    return names[static_cast<int>(action)];
}

Phrase cause_of(Loss loss) {
    switch (loss) {
        case Loss::TopLayer: return "The stack reached the top layer."_t;
        case Loss::LockedAbove: return "A piece locked above the top of the room."_t;
        case Loss::NoRoom: break;
        case Loss::Buried: return "Holed layers pushed the stack out of the room."_t;
        case Loss::OutOfTime: return "The time ran out."_t;
        case Loss::OutOfPieces: return "The pieces ran out."_t;
    }
    return "There was no room for the next piece."_t;
}

std::string fault_of(const Gui& gui, const bot::Mistake& mistake) {
    const std::string amount = std::to_string(mistake.amount);
    switch (mistake.fault) {
        case bot::Fault::Loses: return gui.tr("Lost the game"_t);
        case bot::Fault::CoversHoles: return gui.tr("Holes covered: {}"_t, {amount});
        case bot::Fault::MissesErasure: return gui.tr("Erasures missed: {}"_t, {amount});
        case bot::Fault::LeavesHoles: return gui.tr("Holes left unfilled: {}"_t, {amount});
        case bot::Fault::BuildsHigh: return gui.tr("Built too high"_t);
        case bot::Fault::Roughens: return gui.tr("Left a rough surface"_t);
        default: return gui.tr("Hindered the next pieces"_t);
    }
}

}  // namespace roomfall::ui
