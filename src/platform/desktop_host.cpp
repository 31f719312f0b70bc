#include "platform/desktop_host.hpp"

#include <chrono>
#include <ctime>
#include <random>

#include "platform/connection.hpp"
#include "platform/console.hpp"
#include "platform/disk_storage.hpp"
#include "platform/safe_files.hpp"
#include "platform/system.hpp"

namespace roomfall::platform {

formats::Date DesktopHost::date() const { return std::time(nullptr); }

// Small enough to be typed after --seed.
std::uint64_t DesktopHost::fresh_seed() { return std::random_device()(); }

double DesktopHost::stopwatch() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string DesktopHost::locale() const { return user_locale(); }
std::vector<std::string> DesktopHost::fallback_fonts() const { return system_fonts(); }
void DesktopHost::log(const std::string& line) { report(line); }

std::unique_ptr<online::Socket> DesktopHost::dial(const online::Address& server) { return platform::dial(server); }

std::vector<std::filesystem::path> DesktopHost::usual_folders() const { return platform::usual_folders(); }

formats::Result<void> DesktopHost::show_folder(const std::filesystem::path& folder) {
    const std::error_code error = make_folders(folder);
    return error ? formats::fail(folder.string(), error.message()) : open_in_file_manager(folder);
}

formats::Result<void> DesktopHost::save_file(const std::filesystem::path& path, const std::string& bytes) {
    return write_file(path, bytes);
}

}  // namespace roomfall::platform
