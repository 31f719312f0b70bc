#include "platform/disk_storage.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <thread>

#include "formats/descriptor.hpp"
#include "formats/files.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;
using formats::Descriptor;
using formats::fail;
using formats::Result;

constexpr mode_t file_mode = 0666;  // Less the user's umask.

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

fs::path area_folder(const std::optional<fs::path>& data_dir, const char* variable, const char* in_home) {
    std::error_code ignored;
    if (data_dir) return fs::absolute(*data_dir, ignored);
    if (const auto chosen = folder_from(variable)) return *chosen / "roomfall";
    return home_folder() / in_home / "roomfall";
}

tl::unexpected<formats::Error> cannot_be(std::string_view done, const fs::path& path, std::error_code error) {
    return fail(path.string(), "cannot be " + std::string(done) + ": " + error.message());
}

std::error_code last_error() { return {errno, std::generic_category()}; }

fs::path hidden_beside(const fs::path& path, const std::string& ending) {
    return path.parent_path() / ('.' + path.filename().string() + ending);
}

constexpr std::string_view temporary_ending = ".tmp";

// False only if another holds it. Where nothing can be locked, no other copy can have locked it either.
bool try_lock(const Descriptor& file, int kind) {
    return !file || ::flock(file.get(), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

// Not for ever: the holder may have been stopped.
bool lock_soon(const Descriptor& file, int kind) {
    constexpr int most_tries = 1000;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (try_lock(file, kind)) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

Descriptor open_folder(const fs::path& path) {
    return Descriptor(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

// As in ".settings.toml.4711-2.tmp". The folder may be one that other programs use too.
bool is_temporary(std::string_view name) {
    if (!name.starts_with('.') || !name.ends_with(temporary_ending)) return false;
    name.remove_suffix(temporary_ending.size());
    for (const char before : {'-', '.'}) {
        const std::size_t at = name.find_last_not_of("0123456789");
        if (at == 0 || at + 1 == name.size() || name[at] != before) return false;
        name = name.substr(0, at);
    }
    return true;
}

// Each write holds a shared lock on its folder. So whoever has it alone knows that any temporary file there was left
// by a run that was killed.
void remove_abandoned(const fs::path& path) {
    const Descriptor folder = open_folder(path);
    if (!folder || ::flock(folder.get(), LOCK_EX | LOCK_NB) != 0) return;
    std::error_code error;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        if (is_temporary(entry->path().filename().native())) ::unlink(entry->path().c_str());
    }
}

std::error_code fill(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        if (written > 0) bytes.remove_prefix(written);
    }
    // Some file systems cannot sync at all.
    return ::fsync(file.get()) == 0 || errno == EINVAL || errno == ENOTSUP ? std::error_code() : last_error();
}

std::error_code replace(const fs::path& path, std::string_view bytes) {
    static std::atomic<unsigned> writes;
    for (;;) {
        const std::string mark = '.' + std::to_string(::getpid()) + '-' + std::to_string(++writes);
        const fs::path temporary = hidden_beside(path, mark + std::string(temporary_ending));
        const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file_mode));
        // Two copies in containers of their own can have the same process id.
        if (!file && errno == EEXIST) continue;
        if (!file) return last_error();
        std::error_code error = fill(file, bytes);
        if (!error) fs::rename(temporary, path, error);
        if (error) ::unlink(temporary.c_str());
        return error;
    }
}

// The file appears under its name only once all of it is on the disk.
Result<void> write_whole(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) return cannot_be("written", path, error);
    const Descriptor folder = open_folder(path.parent_path());
    lock_soon(folder, LOCK_SH);
    error = replace(path, bytes);
    if (error) return cannot_be("written", path, error);
    // The new name is part of the folder. Some file systems cannot sync one, and the file is whole either way.
    if (folder) ::fsync(folder.get());
    return {};
}

struct FileLock final : play::Claim {
    explicit FileLock(Descriptor locked) : file(std::move(locked)) {}

    Descriptor file;
};

// The lock is on a file of its own, because each write replaces the file itself.
std::unique_ptr<play::Claim> lock_beside(const fs::path& file, bool (*take)(const Descriptor&, int)) {
    const fs::path path = hidden_beside(file, ".lock");
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    Descriptor lock(::open(path.c_str(), O_RDONLY | O_CREAT | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC, file_mode));
    return take(lock, LOCK_EX) ? std::make_unique<FileLock>(std::move(lock)) : nullptr;
}

}  // namespace

DiskStorage::DiskStorage(const std::optional<fs::path>& data_dir)
    : settings_folder_(area_folder(data_dir, "XDG_CONFIG_HOME", ".config")),
      data_folder_(area_folder(data_dir, "XDG_DATA_HOME", ".local/share")) {}

Result<std::optional<std::string>> DiskStorage::read(const Place& file, std::size_t limit) const {
    const fs::path path = real_path(file);
    std::error_code ignored;
    // A link to nothing is not nothing: it may lead to a drive that is not plugged in.
    if (fs::symlink_status(path, ignored).type() == fs::file_type::not_found) return std::nullopt;
    return formats::read_file(path, limit).map([](std::string bytes) { return std::optional(std::move(bytes)); });
}

Result<std::string> DiskStorage::read_head(const Place& file, std::size_t count) const {
    return formats::read_file_head(real_path(file), count);
}

Result<std::vector<std::string>> DiskStorage::list(const Place& folder) const {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(real_path(folder), error), end; !error && entry != end; entry.increment(error)) {
        std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (!name.starts_with('.') && !entry->is_directory(ignored)) names.push_back(std::move(name));
    }
    if (error && error != std::errc::no_such_file_or_directory) return cannot_be("read", real_path(folder), error);
    std::sort(names.begin(), names.end());
    return names;
}

Result<void> DiskStorage::write(const Place& file, std::string_view bytes) {
    return write_whole(path_to_write(file), bytes);
}

std::future<Result<void>> DiskStorage::write_in_background(const Place& file, std::string&& bytes) {
    return std::async(std::launch::async, write_whole, path_to_write(file), std::move(bytes));
}

Result<void> DiskStorage::remove(const Place& file) {
    std::error_code error;
    fs::remove(real_path(file), error);
    if (error) return cannot_be("removed", real_path(file), error);
    return {};
}

std::unique_ptr<play::Claim> DiskStorage::claim(const Place& file) { return lock_beside(real_path(file), try_lock); }

std::unique_ptr<play::Claim> DiskStorage::take_turn(const Place& file) {
    return lock_beside(real_path(file), lock_soon);
}

fs::path DiskStorage::real_path(const Place& place) const {
    return (place.area == play::Area::Settings ? settings_folder_ : data_folder_) / place.name;
}

fs::path DiskStorage::path_to_write(const Place& file) {
    fs::path path = real_path(file);
    if (tidied_.insert(path.parent_path()).second) remove_abandoned(path.parent_path());
    return path;
}

Result<bool> DiskStorage::rename_if_free(const Place& from, const Place& to) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(real_path(to), error))) return false;
    fs::rename(real_path(from), real_path(to), error);
    if (error) return cannot_be("renamed", real_path(from), error);
    return true;
}

}  // namespace roomfall::platform
