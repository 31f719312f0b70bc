#include "web/page_host.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <random>

#include "formats/text.hpp"
#include "web/bytes.hpp"
#include "web/key_codes.hpp"

// A device that the mixer has paused has no timer.
// clang-format off
EM_JS(void, resume_audio_context, (), { if (AL.currentCtx && AL.currentCtx.interval) AL.currentCtx.audioCtx.resume(); })
// clang-format on

namespace roomfall::web {

using emscripten::val;

std::string PageHost::printed_on(input::Button key) const {
    return host_.call<std::string>("printedOn", printing_code_of(key));
}

std::string PageHost::locale() const {
    auto tag = val::global("navigator")["language"].as<std::string>();
    std::replace(tag.begin(), tag.end(), '-', '_');
    return tag;
}

std::optional<ui::Letter> PageHost::draw_letter(char32_t character, int line_height) const {
    const auto coverage = host_.call<std::string>("drawLetter", static_cast<std::uint32_t>(character), line_height);
    if (coverage.empty()) return std::nullopt;
    return ui::Letter{static_cast<int>(coverage.size()) / line_height, {coverage.begin(), coverage.end()}};
}

// Emscripten's time_t ends in 2038.
formats::Date PageHost::date() const {
    return static_cast<formats::Date>(val::global("Date").call<double>("now") / 1000);
}

double PageHost::stopwatch() { return val::global("performance").call<double>("now") / 1000; }

std::uint64_t PageHost::fresh_seed() { return std::random_device()(); }

std::unique_ptr<audio::Device> PageHost::open_speakers() { return audio::Device::speakers(); }

void PageHost::wake_speakers() { resume_audio_context(); }

void PageHost::log(const std::string& line) {
    val::global("console").call<void>("info", "roomfall: " + formats::printable(line));
}

formats::Result<void> PageHost::save_file(const std::filesystem::path& path, const std::string& bytes) {
    host_.call<void>("download", path.filename().string(), view_of(bytes));
    return {};
}

std::string PageHost::for_the_player(std::string message) const {
    constexpr std::string_view folder = "/opened/";  // As in page/files.js.
    for (std::size_t at = 0; (at = message.find(folder, at)) != std::string::npos;) message.erase(at, folder.size());
    return message;
}

}  // namespace roomfall::web
