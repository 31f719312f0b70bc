#pragma once

#include <emscripten/val.h>

#include "app/services/host.hpp"

namespace roomfall::web {

// Passes each request on to the Host of page/host.js.
class PageHost final : public app::Host {
public:
    explicit PageHost(emscripten::val host) : host_(std::move(host)) {}

    std::string printed_on(input::Button key) const override;
    std::string clipboard() const override { return host_["pasted"].as<std::string>(); }
    void set_clipboard(const std::string& text) override { host_.call<void>("copy", text); }
    std::string locale() const override;
    std::vector<std::string> fallback_fonts() const override { return {}; }
    std::optional<ui::Letter> draw_letter(char32_t character, int line_height) const override;
    bool handheld() const override { return host_["handheld"].as<bool>(); }
    float pixels_a_point() const override { return host_["ratio"].as<float>(); }

    formats::Date date() const override;
    std::uint64_t fresh_seed() override;
    double stopwatch() override;
    bool can_fill_screen() const override { return host_["canFillScreen"].as<bool>(); }
    void set_full_screen(bool on) override { host_.call<void>("setFullScreen", on); }
    std::unique_ptr<audio::Device> open_speakers() override;
    void log(const std::string& line) override;
    std::unique_ptr<online::Socket> dial(const online::Address& server) override;
    std::optional<online::Address> home_server() const override;
    void show_lobby(const std::optional<online::Invitation>& lobby) override;

    std::string for_the_player(std::string message) const override;
    bool in_browser() const override { return true; }
    formats::Result<void> save_file(const std::filesystem::path& path, const std::string& bytes) override;
    bool may_erase_data() const override { return !host_["dataKept"].as<bool>(); }
    void ask_to_keep_data() override { host_.call<void>("askToKeepData"); }
    void ask_for_clipboard() override { host_.call<void>("askForClipboard"); }
    void pick_file() override { host_.call<void>("pickFile"); }
    void edit_text(const std::string& text) override { host_.call<void>("editText", text); }
    bool sound_allowed() const override { return host_["pressed"].as<bool>(); }

    // Safari starts a sound device only from within a press.
    static void wake_speakers();

private:
    emscripten::val host_;
};

}  // namespace roomfall::web
