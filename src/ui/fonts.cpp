#include "ui/fonts.hpp"

#include <imgui.h>
#include <stb_truetype.h>
#include <utf8.h>

#include <algorithm>
#include <limits>

#include "assets/assets.hpp"
#include "formats/files.hpp"

namespace roomfall::ui {
namespace {

struct Cut {
    const char* file;
    float size;
    bool any_script;  // It may show a player's text.
};

// In the order of Font.
constexpr std::array<Cut, 5> cuts{{{"fonts/text.ttf", 21, true},
                                   {"fonts/text.ttf", 18, true},
                                   {"fonts/bold.ttf", 24, true},
                                   {"fonts/bold.ttf", 42, true},
                                   {"fonts/bold.ttf", 104, false}}};
constexpr std::array<ImWchar, 7> title_characters{' ', ' ', '0', '9', 'A', 'Z', 0};
constexpr std::size_t most_baked = 3000;
constexpr std::size_t most_font_bytes = 40 << 20;

// A font file, and the characters that it is to give.
struct Provider {
    std::string bytes;
    std::vector<ImWchar> ranges;  // First and last, in pairs, then 0.
};

// Moves the characters that the font has out of `wanted`.
std::vector<ImWchar> take_characters(std::string_view font_bytes, std::set<char32_t>& wanted) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(font_bytes.data());
    stbtt_fontinfo font{};
    const int offset = font_bytes.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    if (offset < 0 || stbtt_InitFont(&font, bytes, offset) == 0) return {0};
    std::vector<ImWchar> ranges;
    for (auto character = wanted.begin(); character != wanted.end();) {
        const bool found = stbtt_FindGlyphIndex(&font, static_cast<int>(*character)) != 0;
        if (found) ranges.insert(ranges.end(), 2, static_cast<ImWchar>(*character));
        character = found ? wanted.erase(character) : std::next(character);
    }
    ranges.push_back(0);
    return ranges;
}

std::vector<Provider> fallbacks_for(std::set<char32_t> wanted, const std::vector<std::string>& files) {
    std::vector<Provider> providers;
    for (auto file = files.begin(); file != files.end() && !wanted.empty(); ++file) {
        auto bytes = formats::read_file(*file, most_font_bytes);
        if (!bytes) continue;
        std::vector<ImWchar> ranges = take_characters(*bytes, wanted);
        if (ranges.size() > 1) providers.push_back({std::move(*bytes), std::move(ranges)});
    }
    return providers;
}

ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = size < 30 ? 2 : 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      size, &config, ranges);
}

}  // namespace

void Fonts::need(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 128; })) return;
    const auto end = utf8::find_invalid(text.begin(), text.end());
    for (auto at = text.begin(); at != end && beyond_ascii_.size() < most_baked;) {
        const char32_t character = utf8::unchecked::next(at);
        if (character < 128 || character > std::numeric_limits<ImWchar>::max()) continue;
        if (beyond_ascii_.insert(character).second) lacking_ = true;
    }
}

float Fonts::size(Font font) const { return std::round(cuts[static_cast<int>(font)].size * scale_); }

void Fonts::refresh(float scale) {
    if (!lacking_ && scale == scale_) return;
    lacking_ = false;
    scale_ = scale;

    std::set<char32_t> wanted = beyond_ascii_;
    std::vector<ImWchar> own = take_characters(assets::get(cuts[0].file), wanted);
    own.insert(own.begin(), {' ', '~'});
    const std::vector<Provider> fallbacks = fallbacks_for(std::move(wanted), fallback_files_);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const float pixels = size(static_cast<Font>(i));
        fonts_[i] = add_font(assets::get(cuts[i].file), pixels,
                             cuts[i].any_script ? own.data() : title_characters.data(), false);
        for (const Provider& provider : fallbacks) {
            // The game's font leaves more room above and below its letters than most.
            if (cuts[i].any_script) add_font(provider.bytes, pixels * 0.88F, provider.ranges.data(), true);
        }
    }

    unsigned char* coverage = nullptr;
    scene::ivec2 size{0};
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    std::vector<scene::Rgba> pixels(size.x * size.y);
    std::transform(coverage, coverage + pixels.size(), pixels.begin(),
                   [](unsigned char level) { return scene::Rgba(level); });
    atlas_ = std::make_shared<scene::Image>(size, std::move(pixels));
    atlas.SetTexID(reinterpret_cast<ImTextureID>(const_cast<scene::Image*>(atlas_.get())));
#if IMGUI_VERSION_NUM < 19200
    atlas.ClearInputData();  // Its copies of the font files. Later versions read them for as long as the fonts live.
#endif
}

}  // namespace roomfall::ui
