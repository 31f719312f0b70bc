#pragma once

#include <map>
#include <optional>
#include <string>

#include "settings/settings.hpp"
#include "ui/kit/desktop.hpp"
#include "ui/kit/fonts.hpp"
#include "ui/kit/gui_input.hpp"
#include "ui/kit/theme.hpp"
#include "ui/text/catalogue.hpp"

struct ImDrawData;
struct ImGuiContext;

namespace roomfall::ui {

// What the player did in a frame that makes a sound.
enum class Feedback : std::uint8_t { None, Moved, Confirmed };

// What one of two players steers with.
struct Hands {
    const input::Bindings* bindings = nullptr;
    bool pad = false;
};

// Owns Dear ImGui's context, the fonts and the language. Widgets are drawn between begin() and end().
// Everything is measured in the framebuffer's pixels.
class Gui {
public:
    // Both must outlive it.
    Gui(Desktop& desktop, const settings::Settings& settings);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    GuiInput& input() { return input_; }
    // While the keys steer a piece, they do not move through menus.
    void begin(scene::ivec2 window, float seconds, bool keys_navigate);
    const ImDrawData* end();

    // As of the last frame.
    bool typing() const { return typing_; }
    bool has_pointer(vec2 at) const;
    // A list or a field is open, and Esc is for closing it.
    bool has_escape() const { return has_escape_; }
    bool input_waiting() const { return input_.waiting(); }
    bool busy() const { return input_.busy() || fonts_.lacking(); }
    Feedback feedback() const { return feedback_; }
    void confirm() { feedback_ = Feedback::Confirmed; }

    Rect window() const { return {{0, 0}, window_}; }
    // Pixels for a length given as it is in a window of 1280 by 720.
    float px(float length) const { return std::round(length * scale_); }
    vec2 px(float x, float y) const { return {px(x), px(y)}; }
    float scale() const { return scale_; }
    Fonts& fonts() { return fonts_; }
    const settings::Settings& settings() const { return settings_; }
    Desktop& desktop() { return desktop_; }

    std::string tr(Phrase phrase, std::initializer_list<std::string> values = {}) const {
        return catalogue_.tr(phrase, values);
    }
    // As the player's keyboard or pad shows it.
    std::string label(input::Button button) const;
    std::string label(input::Action action) const { return label(shown(action)); }
    input::Button shown(input::Action action) const {
        if (!hands_ || !is_personal(action)) return settings_.controls.bindings.shown(action, using_pad_);
        return hands_->bindings->shown(action, hands_->pad);
    }
    // While one of two players' rooms is drawn, the keys shown are theirs.
    void show_keys_of(std::optional<Hands> hands) { hands_ = hands; }
    bool using_pad() const { return using_pad_; }
    void set_using_pad(bool pad) { using_pad_ = pad; }
    bool two_pads() const { return two_pads_; }
    void set_two_pads(bool two) { two_pads_ = two; }
    bool using_touch() const { return using_touch_; }
    void set_using_touch(bool touch) { using_touch_ = touch; }

    // For the player, about what they have just typed.
    void remark(Phrase words) { remark_ = words; }
    Phrase take_remark() { return std::exchange(remark_, {}); }

    // Keeps an image alive until the frame that shows it has been drawn.
    void keep(scene::ImagePtr image) { kept_.push_back(std::move(image)); }

    // Where each control or text of the last frame is, by its English name, so that tests can find and click it.
    void name(std::string_view english, Rect where) { named_.emplace_back(english, where); }
    const std::vector<std::pair<std::string, Rect>>& named() const { return named_; }

private:
    void follow_settings();

    Desktop& desktop_;
    const settings::Settings& settings_;
    ImGuiContext* context_;
    GuiInput input_;
    Fonts fonts_;
    Catalogue catalogue_;
    std::optional<std::string> language_;
    vec2 window_{1};
    float scale_ = 0;
    bool using_pad_ = false;
    bool two_pads_ = false;
    bool using_touch_ = false;
    std::optional<Hands> hands_;
    bool typing_ = false;
    bool has_escape_ = false;
    unsigned focus_ = 0;
    Feedback feedback_ = Feedback::None;
    Phrase remark_;
    std::string clipboard_;
    std::vector<scene::ImagePtr> kept_;
    std::vector<std::pair<std::string, Rect>> named_;
};

// Dear ImGui works on one Gui at a time: the last that was made or begun. While this lives another may be, and
// afterwards it is the first one's turn again.
class GuiAside {
public:
    GuiAside();
    GuiAside(const GuiAside&) = delete;
    GuiAside& operator=(const GuiAside&) = delete;
    ~GuiAside();

private:
    ImGuiContext* before_;
};

}  // namespace roomfall::ui
