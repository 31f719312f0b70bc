#pragma once

#include <optional>
#include <span>

#include "bot/review.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

inline constexpr std::array replay_speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

struct ReplayControls {
    bool playing = true;
    int speed = 2;  // Its place in replay_speeds.
    bool reviewing = false;
};

struct ReplayActions {
    std::optional<Tick> seek;
    bool step = false;
    bool play_on = false;
    bool race = false;
    bool share = false;
    bool keep = false;
    bool back = false;
    std::optional<std::size_t> show_mistake;
};

struct ReplayView {
    Tick position = 0;
    Tick length = 0;
    bool can_play_on = false;
    bool can_race = false;
    std::span<const bot::Mistake> mistakes;
    std::optional<std::size_t> shown_mistake;
    std::optional<float> review_progress;  // None once it is done.
    bool can_keep = false;                 // In place of sharing it.
    bool can_review = true;
};

// What the bar leaves of `area`.
Rect above_replay_bar(Gui& gui, Rect area, const ReplayControls& controls);
// Along the bottom of `area`, with the costliest moves above it while reviewing.
ReplayActions replay_bar(Gui& gui, Rect area, const ReplayView& view, ReplayControls& controls);

}  // namespace roomfall::ui
