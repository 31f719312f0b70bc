#include "ui/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>

namespace roomfall::ui {

std::string number(const Gui& gui, std::int64_t value) {
    std::string digits = std::to_string(value);
    const std::string separator = gui.say(","_t);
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

std::string result_of(const Gui& gui, const play::ScoreRow& row, bool by_time) {
    return by_time ? race_time(row.ticks()) : number(gui, row.score());
}

std::string day_of(formats::Date date) {
    const auto time = static_cast<std::time_t>(date);
    const std::tm* const local = std::localtime(&time);
    if (local == nullptr) return formats::day_text(formats::day_of(date));  // Windows stops at the year 3000.
    return fmt::format("{}-{:02}-{:02}", local->tm_year + 1900, local->tm_mon + 1, local->tm_mday);
}

std::string erased_kinds(const Gui& gui, const Rules& rules) {
    std::vector<std::string> kinds;
    if (rules.live.kill.x) kinds.push_back(gui.say(rules.size.one_deep() ? "Lines"_t : "X-lines"_t));
    if (rules.live.kill.z) kinds.push_back(gui.say("Z-lines"_t));
    if (rules.live.kill.plane) kinds.push_back(gui.say("Planes"_t));
    return kinds.empty() ? gui.say("Nothing is erased"_t) : fmt::format("{}", fmt::join(kinds, "  ·  "));
}

std::string describe(const Gui& gui, const Rules& rules) {
    std::string words = fmt::format("{} × {} × {}", rules.size.width, rules.size.depth, rules.size.height);
    if (const std::string goal = goal_of(gui, rules); !goal.empty()) words = goal + "  ·  " + words;
    const auto add = [&](const std::string& more) { words += "  ·  " + more; };
    add(erased_kinds(gui, rules));
    add(rules.pieces.name);
    add(gui.say(std::array{"By speed"_t, "By table"_t, "By chain"_t}[static_cast<int>(rules.live.scoring)]));
    return words;
}

std::string goal_of(const Gui& gui, const Rules& rules) {
    const KillModes kill = rules.live.kill;
    const auto counted = [&](Phrase one, Phrase many) {
        return rules.goal.count == 1 ? gui.say(one) : gui.say(many, {number(gui, rules.goal.count)});
    };
    switch (rules.goal.kind) {
        case GoalKind::None: break;
        case GoalKind::Units:
            return kill.x || kill.z ? counted("Erase a line"_t, "Erase {} lines"_t)
                                    : counted("Erase a plane"_t, "Erase {} planes"_t);
        case GoalKind::Points: return gui.say("Score {}"_t, {number(gui, rules.goal.count)});
        case GoalKind::Dig: return gui.say("Dig out the grey"_t);
        case GoalKind::Empty: return gui.say("Empty the room"_t);
        case GoalKind::Cross: return counted("Make a cross"_t, "Make {} crosses"_t);
        case GoalKind::Chain: return counted("Erase anything"_t, "Set off a chain of {}"_t);
        case GoalKind::AtOnce: return counted("Erase anything"_t, "Erase {} at once"_t);
        case GoalKind::Tuck: return counted("Tuck under a ledge"_t, "Tuck {} pieces"_t);
        case GoalKind::Fill: return counted("Fill the floor"_t, "Fill {} layers"_t);
    }
    if (rules.time_limit > 0) return gui.say("Best score in {}"_t, {duration(rules.last_tick())});
    return rules.piece_limit > 0 ? gui.say("Piece limit: {}"_t, {number(gui, rules.piece_limit)}) : "";
}

std::string title_of(const Gui& gui, const formats::RulesLook& look) { return gui.say({look.title}); }

std::string title_of(const Gui& gui, const formats::RulesLook& look, const Rules& rules,
                     const formats::Occasion& occasion) {
    const play::Mode mode = play::mode_of(rules, occasion);
    if (mode == play::Mode::Classic || mode == play::Mode::Puzzle) return title_of(gui, look);
    return gui.say(phrase_for(mode)) + " · " + title_of(gui, look);
}

std::string title_of(const Gui& gui, const play::ScoreTable& table) {
    if (const auto* daily = std::get_if<formats::occasion::Daily>(&table.occasion))
        return formats::day_text(daily->day);
    std::string title = gui.say({table.title});
    // Rules that were changed keep their title, so the room's size is shown as well.
    if (table.custom && table.mode != play::Mode::Puzzle) {
        title += fmt::format(" · {}x{}x{}", table.rules->size.width, table.rules->size.depth, table.rules->size.height);
    }
    const auto* versus = std::get_if<formats::occasion::Versus>(&table.occasion);
    return versus != nullptr ? title + " · " + rival_name(gui, *versus) : title;
}

std::string rival_name(const Gui& gui, formats::occasion::Versus versus) {
    return versus.rival == formats::occasion::Versus::person ? gui.say("A friend"_t)
                                                             : gui.say("Bot {}"_t, {std::to_string(versus.rival)});
}

Phrase phrase_for(play::Mode mode) {
    return std::array{
        "Games"_t, "Sprint"_t, "Blitz"_t, "Dig"_t, "Daily"_t, "Puzzles"_t, "Versus"_t}[static_cast<int>(mode)];
}

Phrase phrase_for(input::Action action) {
    // In the order of Action.
    static constexpr std::array<Phrase, input::action_count> names{
        "Move left"_t,   "Move right"_t, "Move away"_t,   "Move closer"_t, "Tip away"_t,   "Tip closer"_t,
        "Spin left"_t,   "Spin right"_t, "Roll left"_t,   "Roll right"_t,  "Soft drop"_t,  "Turn right"_t,
        "Turn left"_t,   "Soft drop"_t,  "Drop"_t,        "Hold"_t,        "Hint"_t,       "Undo"_t,
        "Redo"_t,        "Retry"_t,      "See through"_t, "Cut lower"_t,   "Cut higher"_t, "Orbit left"_t,
        "Orbit right"_t, "Top view"_t,   "Front view"_t,  "Side view"_t,   "Reset view"_t, "Zoom in"_t,
        "Zoom out"_t,    "Pause"_t,      "Panel"_t,       "Keys"_t,        "Mute"_t,       "Full screen"_t};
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
        case bot::Fault::Loses: return gui.say("Lost the game"_t);
        case bot::Fault::CoversHoles: return gui.say("Holes covered: {}"_t, {amount});
        case bot::Fault::MissesErasure: return gui.say("Erasures missed: {}"_t, {amount});
        case bot::Fault::LeavesHoles: return gui.say("Holes left unfilled: {}"_t, {amount});
        case bot::Fault::BuildsHigh: return gui.say("Built too high"_t);
        case bot::Fault::Roughens: return gui.say("Left a rough surface"_t);
        default: return gui.say("Hindered the next pieces"_t);
    }
}

}  // namespace roomfall::ui
