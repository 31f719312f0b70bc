#pragma once

#include "app/services/host.hpp"

namespace roomfall::platform {

// What a desktop system gives the app without a window: its date, its locale, its fonts, its files and standard error.
class DesktopHost : public app::Host {
public:
    formats::Date date() const override;
    std::uint64_t fresh_seed() override;
    double stopwatch() override;
    std::string locale() const override;
    std::vector<std::string> fallback_fonts() const override;
    void log(const std::string& line) override;
    std::unique_ptr<online::Socket> dial(const online::Address& server) override;
    std::vector<std::filesystem::path> usual_folders() const override;
    formats::Result<void> save_file(const std::filesystem::path& path, const std::string& bytes) override;

    formats::Result<void> show_folder(const std::filesystem::path& folder) override;

    std::string printed_on(input::Button /*key*/) const override { return ""; }
    std::string clipboard() const override { return clipboard_; }
    void set_clipboard(const std::string& text) override { clipboard_ = text; }
    void set_full_screen(bool /*on*/) override {}
    std::unique_ptr<audio::Device> open_speakers() override { return nullptr; }

private:
    std::string clipboard_;
};

}  // namespace roomfall::platform
