#pragma once

#include <optional>

#include "play/round/highlight.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

struct ClipBarView {
    play::Span whole;
    play::Span span;
    Tick played = 0;                 // Of the span, by the preview.
    std::optional<float> searching;  // For the best moment. None once it is found.
    bool from_a_replay = false;
    bool can_turn = false;
    bool has_folder = false;  // A clip has been saved, and its folder can be shown.
    std::optional<float> drawing;
    std::optional<std::size_t> ready_bytes;  // Of a clip that waits to be downloaded.
};

struct ClipActions {
    std::optional<Tick> from;
    std::optional<Tick> length;
    bool to_best = false;
    bool to_replay = false;
    bool save = false;
    bool download = false;
    bool show_folder = false;
    bool cancel = false;
    bool back = false;
};

// The largest part of `area` that has the clip's shape and is clear of the bar.
Rect viewfinder(Gui& gui, Rect area, vec2 clip_size);
// Darkens the window round `frame`, and draws the bar in `area`.
ClipActions clip_bar(Gui& gui, Rect area, Rect frame, const ClipBarView& view);

}  // namespace roomfall::ui
