#include "ui/kit/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <vector>

#include "ui/kit/im.hpp"

namespace roomfall::ui {
namespace {

std::vector<ImVec2> im_points(std::span<const vec2> points) {
    std::vector<ImVec2> converted;
    converted.reserve(points.size());
    for (const vec2 point : points) converted.push_back(im(point));
    return converted;
}

std::optional<vec2> arrow_of(std::string_view label) {
    if (label == "Left") return vec2(-1, 0);
    if (label == "Right") return vec2(1, 0);
    if (label == "Up") return vec2(0, -1);
    if (label == "Down") return vec2(0, 1);
    return std::nullopt;
}

}  // namespace

Canvas Canvas::hud(Gui& gui) { return {gui, ImGui::GetBackgroundDrawList()}; }
Canvas Canvas::card(Gui& gui) { return {gui, ImGui::GetWindowDrawList()}; }

vec2 Canvas::measure(std::string_view text, Font font) const {
    Fonts& fonts = gui_.fonts();
    fonts.need(text);
    if (text.empty()) return {0, fonts.size(font)};
    return from_im(fonts[font]->CalcTextSizeA(fonts.size(font), FLT_MAX, 0, text.data(), text.data() + text.size()));
}

Rect Canvas::text(vec2 at, std::string_view words, Type type) {
    std::string shown(words);
    for (std::size_t kept = formats::count_characters(words);
         type.most_width > 0 && kept > 0 && measure(shown, type.font).x > type.most_width;) {
        shown = formats::first_characters(words, --kept) + "…";
    }
    const vec2 size = measure(shown, type.font);
    const vec2 corner = glm::round(at - size * type.anchor);
    const auto draw = [&](vec2 offset, Rgba colour) {
        list_->AddText(gui_.fonts()[type.font], gui_.fonts().size(type.font), im(corner + offset), im(colour),
                       shown.c_str());
    };
    if (type.outlined) {
        const Rgba shade = faded(colours::dark, static_cast<float>(type.colour.a) / 255 * 0.8F);
        for (const vec2 offset : {vec2(-1, -1), vec2(1, -1), vec2(-1, 2), vec2(1, 2)}) draw(offset, shade);
    }
    draw({0, 0}, type.colour);
    gui_.name(words, {corner, corner + size});
    return {corner, corner + size};
}

void Canvas::wrapped(Rect box, std::string_view words, Font font, Rgba colour) {
    gui_.fonts().need(words);
    const ImVec4 clip{box.low.x, box.low.y, box.high.x, box.high.y};
    list_->AddText(gui_.fonts()[font], gui_.fonts().size(font), im(glm::round(box.low)), im(colour),
                   std::string(words).c_str(), nullptr, box.size().x, &clip);
}

void Canvas::box(Rect rect, Rgba colour, float rounding) {
    list_->AddRectFilled(im(rect.low), im(rect.high), im(colour), rounding);
}

void Canvas::frame(Rect rect, Rgba colour, float rounding, float width) {
    list_->AddRect(im(rect.low), im(rect.high), im(colour), rounding, 0, width);
}

void Canvas::polygon(std::span<const vec2> convex, Rgba colour) {
    std::vector<ImVec2> points = im_points(convex);
    // Its edges are smoothed outward only if it runs clockwise.
    const vec2 first = convex[1] - convex[0];
    const vec2 second = convex[2] - convex[1];
    if (first.x * second.y < first.y * second.x) std::reverse(points.begin(), points.end());
    list_->AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), im(colour));
}

void Canvas::path(std::span<const vec2> points, Rgba colour, float width, bool closed) {
    list_->AddPolyline(im_points(points).data(), static_cast<int>(points.size()), im(colour),
                       closed ? ImDrawFlags_Closed : 0, width);
}

void Canvas::disc(vec2 centre, float radius, Rgba colour) { list_->AddCircleFilled(im(centre), radius, im(colour)); }

void Canvas::arrowhead(vec2 centre, vec2 direction, float size, Rgba colour) {
    const vec2 ahead = direction * size;
    const vec2 aside(-ahead.y, ahead.x);
    polygon(std::array{centre + ahead, centre - ahead * 0.6F + aside * 0.9F, centre - ahead * 0.6F - aside * 0.9F},
            colour);
}

void Canvas::image(Rect rect, const scene::ImagePtr& image, Rgba tint, Rect part, float rounding) {
    gui_.keep(image);
    list_->AddImageRounded(im(*image), im(rect.low), im(rect.high), im(part.low), im(part.high), im(tint), rounding);
}

Rect Canvas::thumbnail(Rect row, vec2 size, const scene::ImagePtr& picture) {
    const vec2 corner = row.low + gui_.px(5, 5);
    const Rect place{corner, corner + size};
    box(place, colours::dark, gui_.px(5));
    if (picture) image(place, picture, Rgba(255), {{0, 0}, {1, 1}}, gui_.px(5));
    return place;
}

void Canvas::pane(Rect rect, Phrase caption) {
    box(rect, colours::pane, gui_.px(10));
    if (!caption.empty()) text(rect.low + gui_.px(12, 7), gui_.tr(caption), {Font::Small, colours::quiet});
}

float Canvas::keycap_width(std::string_view label) const {
    return arrow_of(label) ? gui_.px(22)
                           : std::max(gui_.px(22), std::round(measure(label, Font::Small).x) + gui_.px(12));
}

Rect Canvas::keycap(vec2 at, std::string_view label, float opacity) {
    const vec2 low = glm::round(at - gui_.px(0, 11));
    const Rect cap{low, low + vec2(keycap_width(label), gui_.px(22))};
    box(cap, faded({62, 76, 126, 255}, opacity), gui_.px(5));
    if (const auto arrow = arrow_of(label)) {
        arrowhead(cap.centre() - *arrow, *arrow, gui_.px(5), faded(colours::text, opacity));
    } else {
        text(cap.centre(), label.empty() ? "?" : label, {Font::Small, faded(colours::text, opacity), anchor::centre});
    }
    return cap;
}

Rect draw_banner(Canvas& canvas, vec2 at, std::string_view words, Rgba colour) {
    const Gui& gui = canvas.gui();
    const vec2 size = glm::round(canvas.measure(words, Font::Bold)) + gui.px(28, 8);
    const vec2 low = glm::round(at - size * anchor::top);
    const Rect pill{low, low + size};
    canvas.box(pill, faded(colours::dark, 0.85F), size.y / 2);
    canvas.text(pill.centre(), words, {Font::Bold, colour, anchor::centre});
    return pill;
}

}  // namespace roomfall::ui
