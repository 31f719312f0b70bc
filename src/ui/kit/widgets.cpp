#include "ui/kit/widgets.hpp"

#include <algorithm>

#include "ui/kit/im.hpp"

namespace roomfall::ui {
namespace {

struct FieldText {
    std::string bytes;
    std::size_t most_characters;
    bool lost_some = false;
};

// The buffer can grow, because Dear ImGui drops the whole of a paste that does not fit. We cut it short instead.
int follow_edit(ImGuiInputTextCallbackData* field) {
    FieldText& text = *static_cast<FieldText*>(field->UserData);
    const auto length = static_cast<std::size_t>(field->BufTextLen);
    if (field->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        text.bytes.resize(length);
        field->Buf = text.bytes.data();
        return 0;
    }
    constexpr std::string_view unstorable = "\ufffd";
    constexpr std::size_t most_parts = 4;  // Of one letter.
    std::string tidy = formats::first_characters({field->Buf, length}, most_parts * text.most_characters);
    for (std::size_t at = 0; (at = tidy.find(unstorable, at)) != std::string::npos; text.lost_some = true)
        tidy.erase(at, unstorable.size());
    tidy = formats::first_characters(formats::composed(tidy), text.most_characters);
    if (tidy == std::string_view(field->Buf, length)) return 0;
    const int after_cursor = field->BufTextLen - field->CursorPos;
    field->DeleteChars(0, field->BufTextLen);
    field->InsertChars(0, tidy.c_str());
    field->SelectionStart = field->SelectionEnd = field->CursorPos = std::max(0, field->BufTextLen - after_cursor);
    return 0;
}

}  // namespace

void heading(Gui& gui, std::string_view words) {
    const Rect line = reserve({free_width(), gui.fonts().size(Font::Heading)});
    Canvas::card(gui).text(line.low, words, {.font = Font::Heading, .most_width = line.size().x});
}

void paragraph(Gui& gui, std::string_view words, Rgba colour, Font font) {
    if (words.empty()) return;
    gui.fonts().need(words);
    ImGui::PushFont(gui.fonts()[font]);
    ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
    gui.name(words, last_widget());
}

void progress_bar(Gui& gui, float share) {
    const Rect bar = reserve({free_width(), gui.px(14)});
    Canvas canvas = Canvas::card(gui);
    canvas.box(bar, colours::field, gui.px(4));
    canvas.box({bar.low, {glm::mix(bar.low.x, bar.high.x, share), bar.high.y}}, colours::accent, gui.px(4));
}

void tooltip(Gui& gui, std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
    // Beside the card where there is room, so that it covers none of its controls.
    const float width = gui.px(290);
    const float left = card_rect().low.x - gui.px(22);
    if (left > width) ImGui::SetNextWindowPos({left, last_widget().centre().y}, ImGuiCond_Always, {1, 0.5F});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(gui.px(12, 9)));
    ImGui::BeginTooltip();
    paragraph(gui, words, colours::text, Font::Small);
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

Tile tile(Gui& gui, std::string_view name, vec2 size, Emphasis emphasis) {
    const bool chosen = emphasis == Emphasis::Chosen;
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::PushStyleColor(ImGuiCol_Button, im(chosen                        ? colours::chosen
                                              : emphasis == Emphasis::Quiet ? colours::none
                                                                            : colours::field));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, im(chosen ? Rgba(54, 126, 218, 255) : colours::hovered));
    const bool pressed = ImGui::Button("##tile", im(size));
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    if (pressed) gui.confirm();
    gui.name(name, last_widget());
    return {last_widget(), pressed, ImGui::IsItemHovered()};
}

bool button(Gui& gui, Phrase words, ButtonLook look) {
    const vec2 size(look.width > 0 ? look.width : free_width(), look.large ? gui.px(42) : ImGui::GetFrameHeight());
    const Tile face = tile(gui, words.english, size, look.emphasis);
    const Rgba colour =
        faded(look.emphasis == Emphasis::Quiet ? colours::quiet : colours::text, ImGui::GetStyle().Alpha);
    Canvas canvas = Canvas::card(gui);
    const std::string label = gui.tr(words);
    Font font = look.large ? Font::Bold : Font::Body;
    if (canvas.measure(label, font).x > size.x - gui.px(6)) font = Font::Small;
    canvas.text(face.rect.centre(), label, {font, colour, anchor::centre, size.x});
    return face.pressed;
}

bool tabs(Gui& gui, std::span<const Phrase> names, int& chosen, bool first_focus) {
    const int before = chosen;
    const int count = static_cast<int>(names.size());
    const float width = shared_width(count);
    for (int i = 0; i < count; ++i) {
        if (i > 0) same_line();
        if (button(gui, names[i], {width, i == before ? Emphasis::Chosen : Emphasis::Quiet})) chosen = i;
        if (i == before && first_focus) focus_at_first();
    }
    return chosen != before;
}

Edit text_field(Gui& gui, std::string_view name, std::string& text, std::size_t most_characters, bool take_keys) {
    gui.fonts().need(text);
    FieldText typed{text, most_characters};
    if (take_keys) ImGui::SetKeyboardFocusHere();
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::SetNextItemWidth(free_width());
    Edit edit;
    edit.entered = ImGui::InputText("##field", typed.bytes.data(), typed.bytes.size() + 1,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                                        ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_CallbackResize,
                                    follow_edit, &typed);
    // Enter on a field that merely has the focus starts editing it, as it presses a button.
    if (!ImGui::IsItemActive() && ImGui::IsItemFocused() && ImGui::IsKeyPressed(ImGuiKey_Space, false)) {
        ImGui::SetKeyboardFocusHere(-1);
    }
    ImGui::PopID();
    gui.name(name, last_widget());
    edit.changed = typed.bytes != text;
    if (typed.lost_some) gui.remark("Emoji and some rare letters cannot be shown here, and are left out."_t);
    if (edit.changed && formats::reads_right_to_left(typed.bytes) && !formats::reads_right_to_left(text))
        gui.remark("This is kept as you type it, but the game can only show it from left to right."_t);
    edit.finished = edit.entered || ImGui::IsItemDeactivatedAfterEdit();
    text = std::move(typed.bytes);
    return edit;
}

}  // namespace roomfall::ui
