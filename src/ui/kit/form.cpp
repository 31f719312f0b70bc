#include "ui/kit/form.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/im.hpp"

namespace roomfall::ui {
namespace {

// One row, for as long as it lives. Its control is the last widget drawn.
class Line {
public:
    Line(Gui& gui, Row row) : gui_(gui), row_(row) {
        row_name(gui, row);
        ImGui::PushID(row.name.english.data(), row.name.english.data() + row.name.english.size());
        ImGui::SetNextItemWidth(free_width());
    }
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line() {
        ImGui::PopID();
        gui_.name(row_.name.english, last_widget());
        tooltip(gui_, gui_.tr(row_.help));
    }

private:
    Gui& gui_;
    Row row_;
};

// Left and Right change a slider that has the focus, with no need to enter it first.
int arrow_steps() {
    if (!ImGui::IsItemFocused() || ImGui::IsItemActive()) return 0;
    const int steps = static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_RightArrow)) -
                      static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_LeftArrow));
    if (steps != 0) ImGui::NavMoveRequestCancel();
    return steps;
}

}  // namespace

bool slider(Gui& gui, int& value, Range range, int step, const std::string& shown) {
    const int before = value;
    ImGui::SetNextItemWidth(free_width());
    ImGui::SliderInt("##slider", &value, range.low, range.high, "",
                     ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput);
    // One that a key has entered would otherwise keep the pointer from every control, until a key had left it.
    if (ImGui::IsItemActive() && ImGui::GetCurrentContext()->ActiveIdSource != ImGuiInputSource_Mouse &&
        ImGui::IsAnyMouseDown())
        ImGui::ClearActiveID();
    if (const int steps = arrow_steps(); steps != 0) value = std::clamp(value + steps * step, range.low, range.high);
    Canvas::card(gui).text(last_widget().centre(), shown,
                           {Font::Body, faded(colours::text, ImGui::GetStyle().Alpha), anchor::centre});
    return value != before;
}

void row_name(Gui& gui, Row row, float share) {
    const Rect box = reserve({std::floor(free_width() * share), ImGui::GetFrameHeight()});
    Canvas canvas = Canvas::card(gui);
    const std::string name = gui.tr(row.name);
    const Font font = canvas.measure(name, Font::Body).x > box.size().x ? Font::Small : Font::Body;
    canvas.text({box.low.x, box.centre().y}, name,
                {font, faded(colours::text, ImGui::GetStyle().Alpha), anchor::left, box.size().x});
    tooltip(gui, gui.tr(row.help));
    same_line();
}

bool group(Gui& gui, Phrase title, bool can_reset) {
    gap(gui, 2);
    const float reset_width = gui.px(76);
    const Rect box = reserve({free_width() - reset_width - ImGui::GetStyle().ItemSpacing.x, ImGui::GetFrameHeight()});
    Canvas::card(gui).text({box.low.x, box.centre().y}, gui.tr(title), {Font::Bold, colours::accent, anchor::left});
    if (!can_reset) return false;
    same_line();
    ImGui::PushID(title.english.data(), title.english.data() + title.english.size());
    const bool pressed = button(gui, "Reset"_t, {reset_width, Emphasis::Quiet});
    ImGui::PopID();
    gui.name("Reset " + std::string(title.english), last_widget());
    return pressed;
}

bool switch_row(Gui& gui, Row row, bool& on) {
    const Line line(gui, row);
    const Tile face = tile(gui, "", {free_width(), ImGui::GetFrameHeight()}, Emphasis::Quiet);
    if (face.pressed) on = !on;
    const float opacity = ImGui::GetStyle().Alpha;
    const float radius = gui.px(10);
    const vec2 left(face.rect.low.x + radius + gui.px(3), face.rect.centre().y);
    const vec2 right = left + gui.px(20, 0);
    Canvas canvas = Canvas::card(gui);
    canvas.box({left - radius, right + radius}, faded(on ? colours::chosen : colours::field, opacity), radius);
    canvas.disc(on ? right : left, radius - gui.px(3), faded(on ? colours::text : colours::quiet, opacity));
    return face.pressed;
}

bool slider_row(Gui& gui, Row row, int& value, Range range, const std::string& shown) {
    const Line line(gui, row);
    return slider(gui, value, range, 1, shown.empty() ? std::to_string(value) : shown);
}

bool share_row(Gui& gui, Row row, float& value, float low, float high) {
    const auto percent_of = [](float share) { return static_cast<int>(std::lround(share * 100)); };
    const Line line(gui, row);
    int percent = percent_of(value);
    if (!slider(gui, percent, {percent_of(low), percent_of(high)}, 5, std::to_string(percent) + "%")) return false;
    value = static_cast<float>(percent) / 100;
    return true;
}

bool colour_row(Gui& gui, Row row, scene::Colour& colour) {
    const Line line(gui, row);
    const ImVec2 size{free_width(), ImGui::GetFrameHeight()};
    if (ImGui::ColorButton("##swatch", {colour.r, colour.g, colour.b, 1},
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop, size)) {
        ImGui::OpenPopup("picker");
    }
    if (!ImGui::BeginPopup("picker")) return false;
    ImGui::SetNextItemWidth(gui.px(230));
    const bool changed = ImGui::ColorPicker3("##picker", &colour.x,
                                             ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                                 ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayRGB |
                                                 ImGuiColorEditFlags_DisplayHex);
    gui.name("Picker", last_widget());
    ImGui::EndPopup();
    colour = glm::clamp(colour, 0.F, 1.F);
    return changed;
}

bool list_row(Gui& gui, Row row, int& chosen, std::span<const std::string> options, std::string_view otherwise) {
    const Line line(gui, row);
    const int before = chosen;
    const int count = static_cast<int>(options.size());
    const vec2 low = from_im(ImGui::GetCursorScreenPos());
    const float width = free_width();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(gui.px(8, 8)));
    if (ImGui::BeginCombo("##list", "", ImGuiComboFlags_HeightLarge)) {
        for (int i = 0; i < count; ++i) {
            const Scope scope(i);
            Canvas canvas = Canvas::card(gui);
            const vec2 at = from_im(ImGui::GetCursorScreenPos());
            const float needed = std::max(free_width(), canvas.measure(options[i], Font::Body).x);
            if (ImGui::Selectable("##option", i == before, 0, {needed, 0})) chosen = i;
            if (i == before) ImGui::SetItemDefaultFocus();
            canvas.text(at, options[i]);
        }
        ImGui::EndCombo();
    }
    ImGui::PopStyleVar();
    const float height = ImGui::GetFrameHeight();
    Canvas::card(gui).text(
        low + vec2(gui.px(9), height / 2), chosen >= 0 && chosen < count ? options[chosen] : otherwise,
        {Font::Body, faded(colours::text, ImGui::GetStyle().Alpha), anchor::left, width - height - gui.px(10)});
    return chosen != before;
}

Edit text_row(Gui& gui, Row row, std::string& text, std::size_t most_characters) {
    const Line line(gui, row);
    return text_field(gui, row.name.english, text, most_characters);
}

}  // namespace roomfall::ui
