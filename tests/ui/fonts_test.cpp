#include <gtest/gtest.h>
#include <imgui.h>
#include <utf8.h>

#include <cfloat>
#include <numeric>

#include "ui/kit/fonts.hpp"
#include "ui/kit/theme.hpp"

namespace roomfall::ui {
namespace {

// Letters are judged by what is drawn for them, which every release of Dear ImGui tells in the same way.
class Lettering : public testing::Test {
protected:
    struct Drawn {
        vec2 place_in_atlas;
        vec2 ink;
        float advance;
    };

    Lettering() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {500, 500};
    }
    ~Lettering() override { ImGui::DestroyContext(); }

    Drawn draw(char32_t letter) {
        const std::string text = utf8::utf32to8(std::u32string(1, letter));
        const float size = fonts.size(Font::Body);
        ImGui::NewFrame();
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddText(fonts[Font::Body], size, {100, 100}, IM_COL32_WHITE, text.c_str());
        const ImDrawVert low = list.VtxBuffer[0];
        const ImDrawVert high = list.VtxBuffer[2];
        const float advance = fonts[Font::Body]->CalcTextSizeA(size, FLT_MAX, 0, text.c_str()).x;
        ImGui::EndFrame();
        return {{low.uv.x, low.uv.y}, {high.pos.x - low.pos.x, high.pos.y - low.pos.y}, advance};
    }
    // One that is not baked is drawn as a question mark.
    bool baked(char32_t letter) { return draw(letter).place_in_atlas != draw('?').place_in_atlas; }

    Fonts fonts{{"/nowhere.ttf", "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"}};
};

TEST_F(Lettering, VietnameseChineseJapaneseAndKoreanAreBakedWhenAskedFor) {
    fonts.refresh(1);
    EXPECT_FALSE(baked(U'浏'));
    fonts.need("Đặng Hương 浏览 さくら 김민준");
    EXPECT_TRUE(fonts.lacking());
    fonts.refresh(1);
    for (const char32_t letter : std::u32string_view(U"Đặươ浏览さくら김민준")) {
        EXPECT_TRUE(baked(letter)) << static_cast<int>(letter);
        EXPECT_GT(draw(letter).advance, draw(letter).ink.x * 0.7F) << "it would overlap the next";
    }
}

TEST_F(Lettering, IsTwiceAsLargeAtTwiceTheScale) {
    fonts.need("ặ浏");
    for (const char32_t letter : std::u32string_view(U"Hặ浏")) {
        fonts.refresh(1);
        const Drawn small = draw(letter);
        fonts.refresh(2);
        EXPECT_NEAR(draw(letter).advance, small.advance * 2, 1);
        EXPECT_NEAR(draw(letter).ink.y, small.ink.y * 2, 3);
    }
}

TEST_F(Lettering, AFloodOfCharactersStillFitsATextureAndSparesTheAlphabets) {
    std::u32string flood(2900, 0);
    std::iota(flood.begin(), flood.end(), U'一');
    fonts.need(utf8::utf32to8(flood + U'ặ'));
    fonts.refresh(4);
    unsigned char* pixels = nullptr;
    scene::ivec2 size{0};
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&pixels, &size.x, &size.y);
    EXPECT_LE(std::max(size.x, size.y), 8192);
    EXPECT_TRUE(baked(U'ặ'));
    EXPECT_TRUE(baked(U'一'));
}

}  // namespace
}  // namespace roomfall::ui
