#include "ui/words.hpp"

#include <fmt/core.h>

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

std::string day_of(formats::Date date) {
    const auto time = static_cast<std::time_t>(date);
    std::tm local{};
    localtime_r(&time, &local);
    return fmt::format("{}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

std::string describe(const Gui& gui, const Rules& rules) {
    std::string words = fmt::format("{} × {} × {}", rules.size.width, rules.size.depth, rules.size.height);
    const auto add = [&](const std::string& more) { words += "  ·  " + more; };
    if (rules.live.kill.x) add(gui.say("X-lines"_t));
    if (rules.live.kill.z) add(gui.say("Z-lines"_t));
    if (rules.live.kill.plane) add(gui.say("Planes"_t));
    add(rules.pieces.name);
    add(gui.say(std::array{"By speed"_t, "By table"_t, "By chain"_t}[static_cast<int>(rules.live.scoring)]));
    return words;
}

Phrase phrase_for(input::Action action) {
    // In the order of Action.
    static constexpr std::array<Phrase, input::action_count> names{
        "Move left"_t, "Move right"_t, "Move away"_t,  "Move closer"_t, "Tip away"_t,  "Tip closer"_t,
        "Spin left"_t, "Spin right"_t, "Roll left"_t,  "Roll right"_t,  "Soft drop"_t, "Turn right"_t,
        "Turn left"_t, "Soft drop"_t,  "Drop"_t,       "Hold"_t,        "Hint"_t,      "See through"_t,
        "Cut lower"_t, "Cut higher"_t, "Orbit left"_t, "Orbit right"_t, "Top view"_t,  "Front view"_t,
        "Side view"_t, "Reset view"_t, "Zoom in"_t,    "Zoom out"_t,    "Pause"_t,     "Panel"_t,
        "Keys"_t,      "Mute"_t,       "Full screen"_t};
    static_assert(!names.back().empty());
    return names[static_cast<int>(action)];
}

Phrase cause_of(Loss loss) {
    if (loss == Loss::TopLayer) return "The stack reached the top layer."_t;
    if (loss == Loss::LockedAbove) return "A piece locked above the top of the room."_t;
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
