#include "platform/desktop_host.hpp"

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <random>

#include "formats/text.hpp"

namespace roomfall::platform {

formats::Date DesktopHost::date() const { return std::time(nullptr); }

// Small enough to be typed after --seed.
std::uint64_t DesktopHost::fresh_seed() { return std::random_device()(); }

std::string DesktopHost::locale() const {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value != '\0') return value;
    }
    return "";
}

// Where Debian, Fedora and Arch keep them.
std::vector<std::string> DesktopHost::fallback_fonts() const {
    return {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
            "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf",
            "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
            "/usr/share/fonts/wqy-microhei-fonts/wqy-microhei.ttc",
            "/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc"};
}

void DesktopHost::log(const std::string& line) { std::cerr << "roomfall: " << formats::printable(line) << '\n'; }

}  // namespace roomfall::platform
