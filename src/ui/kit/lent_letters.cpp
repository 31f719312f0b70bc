#include "ui/kit/lent_letters.hpp"

#include <imgui.h>

#include <algorithm>

namespace roomfall::ui {

// Later versions have dropped these calls. Only the browser lends letters, and it is built with 1.86.
#if IMGUI_VERSION_NUM < 19200

void LentLetters::add(const Desktop& desktop, const std::set<char32_t>& characters, ImFont* font, int line_height) {
    constexpr std::size_t most_placed = 800;  // So that the atlas still fits a texture at a phone's scale.
    for (const char32_t character : characters) {
        if (placed_.size() == most_placed) return;
        std::optional<Letter> letter = desktop.draw_letter(character, line_height);
        if (!letter) continue;
        const int place = ImGui::GetIO().Fonts->AddCustomRectFontGlyph(
            font, static_cast<ImWchar>(character), letter->width, line_height, static_cast<float>(letter->width));
        placed_.emplace_back(place, std::move(*letter));
    }
}

void LentLetters::paint(unsigned char* atlas_coverage, int atlas_width) const {
    for (const auto& [place, letter] : placed_) {
        const ImFontAtlasCustomRect& box = *ImGui::GetIO().Fonts->GetCustomRectByIndex(place);
        for (int row = 0; box.IsPacked() && row < box.Height; ++row)
            std::copy_n(&letter.coverage[row * box.Width], box.Width,
                        atlas_coverage + (box.Y + row) * atlas_width + box.X);
    }
}

#else

void LentLetters::add(const Desktop&, const std::set<char32_t>&, ImFont*, int) {}
void LentLetters::paint(unsigned char*, int) const {}

#endif

}  // namespace roomfall::ui
