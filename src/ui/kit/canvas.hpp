#pragma once

#include <span>
#include <string_view>

#include "ui/kit/gui.hpp"

struct ImDrawList;

namespace roomfall::ui {

// Which point of a text's box is put at the given position.
namespace anchor {
inline constexpr vec2 top_left{0, 0};
inline constexpr vec2 top{0.5F, 0};
inline constexpr vec2 top_right{1, 0};
inline constexpr vec2 left{0, 0.5F};
inline constexpr vec2 centre{0.5F, 0.5F};
inline constexpr vec2 right{1, 0.5F};
inline constexpr vec2 bottom{0.5F, 1};
}  // namespace anchor

struct Type {
    Font font = Font::Body;
    Rgba colour = colours::text;
    vec2 anchor = anchor::top_left;
    float most_width = 0;   // A longer text is cut short with an ellipsis. 0 for no limit.
    bool outlined = false;  // To be read over the scene.
};

// Free drawing. Text is always drawn as it is given: nothing in it is a format or an id.
class Canvas {
public:
    // Over the scene and under every card.
    static Canvas hud(Gui& gui);
    // In the card that is being drawn.
    static Canvas card(Gui& gui);

    Gui& gui() const { return gui_; }

    vec2 measure(std::string_view text, Font font) const;
    Rect text(vec2 at, std::string_view words, Type type = {});
    // Whatever does not fit the box is cut off.
    void wrapped(Rect box, std::string_view words, Font font, Rgba colour);
    void box(Rect rect, Rgba colour, float rounding = 0);
    void frame(Rect rect, Rgba colour, float rounding = 0, float width = 1);
    void polygon(std::span<const vec2> convex, Rgba colour);
    void path(std::span<const vec2> points, Rgba colour, float width, bool closed = false);
    void disc(vec2 centre, float radius, Rgba colour);
    // An arrowhead whose point is `size` from `centre` along `direction`.
    void arrowhead(vec2 centre, vec2 direction, float size, Rgba colour);
    // `part` is the share of the image that is shown.
    void image(Rect rect, const scene::ImagePtr& image, Rgba tint = Rgba(255), Rect part = {{0, 0}, {1, 1}},
               float rounding = 0);
    // At the left of a list's row, on a dark ground that stands alone while `picture` is null. Returns its box.
    Rect thumbnail(Rect row, vec2 size, const scene::ImagePtr& picture);
    // The translucent pane behind a part of the display, with its caption.
    void pane(Rect rect, Phrase caption = {});

    // A key as it looks on a keyboard; `at` is the middle of its left edge. Returns its box.
    Rect keycap(vec2 at, std::string_view label, float opacity = 1);
    float keycap_width(std::string_view label) const;

private:
    Canvas(Gui& gui, ImDrawList* list) : gui_(gui), list_(list) {}

    Gui& gui_;
    ImDrawList* list_;
};

// A short message in a pill, with the middle of its top at `at`.
Rect draw_banner(Canvas& canvas, vec2 at, std::string_view words, Rgba colour);

}  // namespace roomfall::ui
