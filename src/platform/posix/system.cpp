#include "platform/system.hpp"

#include <pwd.h>
#include <unistd.h>
#include <utf8.h>

#include <spawn.h>
#include <sys/wait.h>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwctype>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t stop_requested = 0;

// The XDG specification says to ignore a variable that is empty or relative.
std::optional<fs::path> folder_from(const char* variable) {
    const char* const value = std::getenv(variable);
    if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
    return value;
}

fs::path home_folder() {
    if (const auto home = folder_from("HOME")) return *home;
    const passwd* const user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : "/";
}

}  // namespace

fs::path user_folder(play::Area area) {
    const bool settings = area == play::Area::Settings;
    if (const auto chosen = folder_from(settings ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME")) return *chosen / "roomfall";
    return home_folder() / (settings ? ".config" : ".local/share") / "roomfall";
}

std::vector<fs::path> usual_folders() {
    const fs::path home = home_folder();
    return {home / "Downloads", home / "Desktop", home, "/"};
}

formats::Result<void> open_in_file_manager(const fs::path& folder) {
#ifdef __APPLE__
    std::string program = "open";
#else
    std::string program = "xdg-open";
#endif
    std::string path = fs::absolute(folder).string();
    const std::array<char*, 3> words{program.data(), path.data(), nullptr};
    pid_t child = 0;
    if (const int error = ::posix_spawnp(&child, program.c_str(), nullptr, nullptr, words.data(), environ); error != 0)
        return formats::fail(program, std::generic_category().message(error));
    std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
    return {};
}

std::string user_locale() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value != '\0') return value;
    }
    return "";
}

// Where Debian, Fedora, Arch and macOS keep them.
std::vector<std::string> system_fonts() {
    return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf",
            "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
            "/usr/share/fonts/wqy-microhei-fonts/wqy-microhei.ttc",
            "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
}

std::string in_capitals(const std::string& text) {
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
    for (char32_t& letter : letters) letter = unicode != nullptr ? towupper_l(letter, unicode) : std::towupper(letter);
    return utf8::utf32to8(letters);
}

void catch_requests_to_stop() {
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) std::signal(number, [](int) { stop_requested = 1; });
}

bool told_to_stop() { return stop_requested != 0; }

}  // namespace roomfall::platform
