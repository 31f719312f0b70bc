#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "scene/image.hpp"

struct ImFont;

namespace roomfall::ui {

class Desktop;
struct FontSources;

enum class Font : std::uint8_t { Body, Small, Bold, Heading, Title };

// Bakes only the characters that have been asked for: all of CJK would take 400 ms and 170 MB.
class Fonts {
public:
    // `lender` is asked to draw the characters that no file has.
    explicit Fonts(std::vector<std::string> fallback_files, const Desktop* lender = nullptr)
        : fallback_files_(std::move(fallback_files)), lender_(lender) {}

    // The text's characters can be drawn from the next frame on.
    void need(std::string_view text);
    bool lacking() const { return lacking_; }
    // Between frames. Bakes again if the scale has changed or characters are lacking.
    void refresh(float scale);

    ImFont* operator[](Font font) const { return fonts_[static_cast<int>(font)]; }
    float size(Font font) const;

private:
    std::vector<std::string> fallback_files_;
    const Desktop* lender_;
    std::set<char32_t> beyond_ascii_;
    bool lacking_ = true;
    float scale_ = 0;
    std::array<ImFont*, 5> fonts_{};
    scene::ImagePtr atlas_;
    std::shared_ptr<const FontSources> sources_;
};

}  // namespace roomfall::ui
