#include <gtest/gtest.h>

#include "ui/kit/card.hpp"
#include "ui/kit/gui.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

using input::Button;

class ClipboardOnly final : public Desktop {
public:
    std::string printed_on(Button) const override { return ""; }
    std::string clipboard() const override { return held; }
    void set_clipboard(const std::string& text) override { held = text; }
    std::string locale() const override { return "C"; }
    std::vector<std::string> fallback_fonts() const override { return {}; }

    std::string held;
};

// Modifiers and the clipboard reach Dear ImGui in a different way in each release.
class TextField : public testing::Test {
protected:
    TextField() {
        settle();
        frame(true);
        settle();
    }

    void frame(bool take_keys = false) {
        gui.begin({1280, 720}, 1.F / 60, true);
        {
            const Card card(gui, "card", {.at = {100, 100}, .size = {400, 0}});
            text_field(gui, "Name", text, 8, take_keys);
        }
        gui.end();
    }
    void settle() {
        for (int i = 0; i < 8; ++i) frame();
    }
    // Holds them all down, in order, and then lets go.
    void chord(std::initializer_list<Button> buttons) {
        for (const bool down : {true, false}) {
            for (const Button button : buttons) gui.input().push({0, input::ButtonChange{button, down}});
        }
        settle();
    }

    ClipboardOnly desktop;
    settings::Settings settings;
    Gui gui{desktop, settings};
    std::string text = "Hương";
};

TEST_F(TextField, SelectsCutsAndPastesByCharacter) {
    EXPECT_TRUE(gui.typing());
    chord({Button::End});
    for (int i = 0; i < 3; ++i) chord({Button::LeftShift, Button::Left});
    chord({Button::LeftControl, input::key('X')});
    EXPECT_EQ(desktop.held, "ơng");
    chord({Button::Home});
    chord({Button::RightControl, input::key('V')});
    EXPECT_EQ(text, "ơngHư");
}

TEST_F(TextField, CutsALongPasteBetweenCharacters) {
    desktop.held = "浏览浏览浏览浏览浏览";
    chord({Button::End});
    chord({Button::LeftControl, input::key('A')});
    chord({Button::LeftControl, input::key('V')});
    EXPECT_EQ(text, "浏览浏览浏览浏览");
}

TEST_F(TextField, KeepsTheStartOfAVeryLongPaste) {
    desktop.held = std::string(500, 'x');
    chord({Button::LeftControl, input::key('V')});
    EXPECT_EQ(text, "xxxxxxxx");
}

TEST_F(TextField, NeverStoresAnotherCharacterThanWasTyped) {
    for (const char32_t character : {U'a', U'😀', U'b'}) gui.input().push({0, input::TextTyped{character}});
    settle();
    EXPECT_TRUE(text == "a😀b" || (text == "ab" && !gui.take_remark().empty())) << text;
}

TEST_F(TextField, JoinsAnAccentToItsLetterAndOwnsUpToHebrew) {
    for (const char32_t character : std::u32string_view(U"Jose\u0301s")) {
        gui.input().push({0, input::TextTyped{character}});
        frame();
    }
    EXPECT_EQ(text, "Jos\u00e9s");
    EXPECT_TRUE(gui.take_remark().empty());
    gui.input().push({0, input::TextTyped{U'\u05d0'}});
    settle();
    EXPECT_EQ(text, "Jos\u00e9s\u05d0");
    EXPECT_FALSE(gui.take_remark().empty());
}

}  // namespace
}  // namespace roomfall::ui
