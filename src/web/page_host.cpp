#include "web/page_host.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <random>

#include "formats/text.hpp"
#include "online/messages.hpp"
#include "web/bytes.hpp"
#include "web/key_codes.hpp"

// A device that the mixer has paused has no timer.
// clang-format off
EM_JS(void, resume_audio_context, (), { if (AL.currentCtx && AL.currentCtx.interval) AL.currentCtx.audioCtx.resume(); })
// clang-format on

namespace roomfall::web {

using emscripten::val;

namespace {

// Passes each request on to a Socket of page/sockets.js.
class PageSocket final : public online::Socket {
public:
    explicit PageSocket(val socket) : socket_(std::move(socket)) {}
    PageSocket(const PageSocket&) = delete;
    PageSocket& operator=(const PageSocket&) = delete;
    ~PageSocket() override { socket_.call<void>("close"); }

    void send(std::string message) override { socket_.call<void>("send", message); }
    std::vector<std::string> receive() override {
        return emscripten::vecFromJSArray<std::string>(socket_.call<val>("receive"));
    }
    std::optional<std::string> failure() const override {
        const val cause = socket_["failure"];
        return cause.isNull() ? std::nullopt : std::optional(cause.as<std::string>());
    }

private:
    val socket_;
};

}  // namespace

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

std::unique_ptr<online::Socket> PageHost::dial(const online::Address& server) {
    return std::make_unique<PageSocket>(host_.call<val>("dial", server.socket_url(), online::max_reply_bytes));
}

std::optional<online::Address> PageHost::home_server() const {
    const auto home = online::read_invitation(host_["home"].as<std::string>());
    return home ? std::optional(home->server) : std::nullopt;
}

void PageHost::show_lobby(const std::optional<online::Invitation>& lobby) {
    const bool elsewhere = lobby && lobby->server != home_server();
    host_.call<void>("showLobby", elsewhere ? lobby->server.text() : "", lobby ? lobby->lobby : "");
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
