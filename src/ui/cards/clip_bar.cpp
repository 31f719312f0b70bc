#include "ui/cards/clip_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/form.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr int nudge = ticks_per_second / 2;
constexpr Tick shortest_clip = ticks_per_second;
constexpr float clip_bar_width = 330;
constexpr float clip_bar_height = 310;

// Otherwise it is under the picture.
bool clip_bar_beside(Rect area) { return area.size().x > area.size().y; }

// The two stand together in the middle of the area.
Rect clip_bar_room(Gui& gui, Rect area) {
    area = area.grown(-gui.px(8));
    if (clip_bar_beside(area)) {
        area.high.x -= gui.px(clip_bar_width + 12);
    } else {
        area.high.y -= gui.px(clip_bar_height + 12) + 5 * FingerSized::extra_height(gui);
    }
    return {area.low, glm::max(area.high, area.low + 1.F)};
}

std::string to_a_tenth(Tick ticks) {
    std::string time = race_time(ticks);
    time.pop_back();
    return time;
}

std::string as_percent(float share) { return std::to_string(std::lround(share * 100)); }

// In a long game a slider is too coarse for a pointer, so it has a button on each side. Returns a new value.
std::optional<Tick> nudged_slider(Gui& gui, std::string_view name, Tick value, play::Span range,
                                  const std::string& shown) {
    const Range ticks{static_cast<int>(range.from), static_cast<int>(range.to)};
    auto chosen = static_cast<int>(value);
    const float side = gui.px(29) + FingerSized::extra_height(gui);
    const auto nudger = [&](std::string_view way, int sign) {
        const PointerOnly keys_have_the_slider;
        const Tile face = tile(gui, fmt::format("{} {}", name, way), vec2(side));
        Canvas::card(gui).arrowhead(face.rect.centre(), {sign, 0}, gui.px(6), colours::text);
        if (face.pressed) chosen = std::clamp(chosen + sign * nudge, ticks.low, ticks.high);
    };
    nudger("earlier", -1);
    same_line();
    {
        const Stack middle(std::max(1.F, free_width() - side - gui.px(8)));
        slider(gui, chosen, ticks, nudge, shown);
        gui.name(name, last_widget());
    }
    same_line();
    nudger("later", 1);
    return chosen != value ? std::optional<Tick>(chosen) : std::nullopt;
}

void span_sliders(Gui& gui, const ClipBarView& view, ClipActions& actions) {
    const play::Span span = view.span;
    actions.from = nudged_slider(gui, "Clip start", span.from, {0, view.whole.to - shortest_clip},
                                 gui.tr("From {}"_t, {to_a_tenth(span.from)}));
    const Scope second(1);
    const std::string seconds = fmt::format("{:.1f}", static_cast<double>(span.length()) / ticks_per_second);
    actions.length = nudged_slider(gui, "Clip end", span.length(),
                                   {shortest_clip, std::min(play::longest_clip, view.whole.to - span.from)},
                                   gui.tr("For {} s, to {}"_t, {seconds, to_a_tenth(span.to)}));
}

void choosing_rows(Gui& gui, const ClipBarView& view, ClipActions& actions) {
    heading(gui, gui.tr("Clip"_t));
    if (view.can_turn) note(gui, "Drag the room to choose the angle."_t);
    span_sliders(gui, view, actions);
    if (view.searching) {
        const Rect line = reserve({free_width(), gui.px(29) + FingerSized::extra_height(gui)});
        Canvas::card(gui).text(line.centre(),
                               gui.tr("Looking for the best moment: {}%"_t, {as_percent(*view.searching)}),
                               {Font::Small, colours::quiet, anchor::centre, line.size().x});
    } else {
        actions.to_best = button(gui, "Best moment"_t, {view.from_a_replay ? shared_width(2) : 0});
        if (view.from_a_replay) same_line();
        actions.to_replay = view.from_a_replay && button(gui, "Where I paused"_t);
    }
    gap(gui, 2);
    actions.save = menu_button(gui, "Save the clip"_t, Emphasis::Chosen);
    focus_at_first();
    const float half = shared_width(2);
    actions.back = button(gui, "Back"_t, {.width = view.has_folder ? half : 0, .large = true});
    if (!view.has_folder) return;
    same_line();
    actions.show_folder = button(gui, "Folder"_t, {.width = half, .large = true});
}

void saving_rows(Gui& gui, const ClipBarView& view, ClipActions& actions) {
    if (view.ready_bytes) {
        const auto kilobytes = static_cast<std::int64_t>(*view.ready_bytes / 1000 + 1);
        paragraph(gui, gui.tr("The clip is ready: {} kB"_t, {number(gui, kilobytes)}));
        actions.download = menu_button(gui, "Download the clip"_t, Emphasis::Chosen);
        focus_at_first();
    } else {
        paragraph(gui, gui.tr("Drawing the clip: {}%"_t, {as_percent(view.drawing.value_or(0))}));
        progress_bar(gui, view.drawing.value_or(0));
        gap(gui, 2);
    }
    // The first frames are slow, and would let the second half of a double press on Save arrive late.
    actions.cancel = menu_button(gui, "Cancel"_t) && view.drawing != 0.F;
    if (!view.ready_bytes) focus_at_first();
}

void draw_surround(Gui& gui, Rect frame, float played) {
    Canvas canvas = Canvas::hud(gui);
    const Rect window = gui.window();
    for (const Rect side : {Rect{window.low, {window.high.x, frame.low.y}}, Rect{{0, frame.high.y}, window.high},
                            Rect{{0, frame.low.y}, {frame.low.x, frame.high.y}},
                            Rect{{frame.high.x, frame.low.y}, {window.high.x, frame.high.y}}})
        canvas.box(side, faded(colours::dark, 0.8F));
    canvas.frame(frame.grown(1), colours::faint);
    canvas.box(
        {{frame.low.x, frame.high.y}, {std::round(frame.low.x + frame.size().x * played), frame.high.y + gui.px(4)}},
        colours::accent);
}

}  // namespace

Rect viewfinder(Gui& gui, Rect area, vec2 clip_size) {
    const Rect room = clip_bar_room(gui, area);
    const vec2 fits = room.size() / clip_size;
    const vec2 size = glm::ceil(clip_size * std::min(fits.x, fits.y));
    const vec2 corner = glm::round(room.centre() - size / 2.F);
    return {corner, corner + size};
}

ClipActions clip_bar(Gui& gui, Rect area, Rect frame, const ClipBarView& view) {
    draw_surround(gui, frame, static_cast<float>(view.played) / static_cast<float>(view.span.length()));
    CardPlace place{.at = {frame.high.x + gui.px(12), frame.centre().y},
                    .anchor = anchor::left,
                    .size = gui.px(clip_bar_width, 0),
                    .margin = 14};
    if (!clip_bar_beside(area)) {
        place.at = {frame.centre().x, frame.high.y + gui.px(12)};
        place.anchor = anchor::top;
        place.size.x = std::max(place.size.x, frame.size().x);
    }
    ClipActions actions;
    const FingerSized rows(gui);
    const Card card(gui, view.ready_bytes ? "clip ready" : view.drawing ? "clip drawing" : "clip", place);
    (view.drawing || view.ready_bytes ? saving_rows : choosing_rows)(gui, view, actions);
    return actions;
}

}  // namespace roomfall::ui
