#include "ui/kit/fonts.hpp"
#include "settings/settings.hpp"

// Dear ImGui does not export its copies of these. The second needs the first.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <imstb_rectpack.h>
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>
#include <utf8.h>

#include <algorithm>
#include <limits>

#include "assets/assets.hpp"
#include "formats/files.hpp"
#include "ui/kit/im.hpp"
#include "ui/kit/im_versions.hpp"
#include "ui/kit/lent_letters.hpp"

namespace roomfall::ui {

// What the fonts were baked from. Dear ImGui may read it for as long as they live.
struct FontSources {
    // A font file, and the characters that it is to give.
    struct Fallback {
        std::string bytes;
        std::vector<ImWchar> ranges;
    };

    std::vector<ImWchar> own_ranges;  // First and last, in pairs, then 0.
    std::vector<Fallback> fallbacks;
    std::set<char32_t> in_no_file;
};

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

// Names in strangers' records may ask for any number of characters, and the atlas must stay within a texture's size.
// The lowest are kept, since the interface's own alphabets are among them.
std::set<char32_t> those_that_fit(const std::set<char32_t>& characters, float scale) {
    const auto room = static_cast<std::ptrdiff_t>(std::max(6000 / (scale * scale), 200.F));
    return {characters.begin(), std::next(characters.begin(), std::min(room, std::ssize(characters)))};
}

FontSources sources_for(std::set<char32_t> wanted, const std::vector<std::string>& fallback_files) {
    FontSources sources{take_characters(assets::get(cuts[0].file), wanted)};
    sources.own_ranges.insert(sources.own_ranges.begin(), {' ', '~'});
    for (auto file = fallback_files.begin(); file != fallback_files.end() && !wanted.empty(); ++file) {
        auto bytes = formats::read_file(formats::path_of(*file), most_font_bytes);
        if (!bytes) continue;
        std::vector<ImWchar> ranges = take_characters(*bytes, wanted);
        if (ranges.size() > 1) sources.fallbacks.push_back({std::move(*bytes), std::move(ranges)});
    }
    sources.in_no_file = std::move(wanted);
    return sources;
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

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    sources_ = std::make_shared<FontSources>(sources_for(those_that_fit(beyond_ascii_, scale), fallback_files_));
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
    im_versions::widen_atlas(lender_ && !sources_->in_no_file.empty());
    LentLetters lent;
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        const float pixels = size(static_cast<Font>(i));
        fonts_[i] = add_font(assets::get(cuts[i].file), pixels,
                             cuts[i].any_script ? sources_->own_ranges.data() : title_characters.data(), false);
        for (const FontSources::Fallback& fallback : sources_->fallbacks) {
            // The game's font leaves more room above and below its letters than most.
            if (cuts[i].any_script) add_font(fallback.bytes, pixels * 0.88F, fallback.ranges.data(), true);
        }
        if (lender_ != nullptr && cuts[i].any_script)
            lent.add(*lender_, sources_->in_no_file, fonts_[i], static_cast<int>(pixels));
    }

    unsigned char* coverage = nullptr;
    scene::ivec2 size{0};
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y);
    lent.paint(coverage, size.x);
    std::vector<scene::Rgba> pixels(size.x * size.y);
    std::transform(coverage, coverage + pixels.size(), pixels.begin(),
                   [](unsigned char level) { return scene::Rgba(level); });
    atlas_ = std::make_shared<scene::Image>(size, std::move(pixels));
    atlas.SetTexID(im(*atlas_));
    im_versions::free_font_copies();
}

}  // namespace roomfall::ui
