#include "platform/safe_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

#include "platform/posix/descriptor.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;

constexpr mode_t file_mode = 0666;  // Less the user's umask.
constexpr mode_t folder_mode = 0700;

std::error_code last_error() { return {errno, std::generic_category()}; }

// False only if another holds it.
bool take_lock(const Descriptor& file, int kind) {
    return !file || ::flock(file.get(), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

Descriptor open_folder(const fs::path& path) {
    return Descriptor(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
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
    for (;;) {
        const fs::path temporary = temporary_beside(path, ::getpid());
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

struct FileLock final : play::Claim {
    explicit FileLock(Descriptor locked) : file(std::move(locked)) {}

    Descriptor file;
};

}  // namespace

std::error_code make_folders(const fs::path& folder) {
    if (::mkdir(folder.c_str(), folder_mode) == 0) return {};
    if (errno == ENOENT && folder.has_relative_path()) {
        if (const std::error_code error = make_folders(folder.parent_path())) return error;
        if (::mkdir(folder.c_str(), folder_mode) == 0) return {};
    }
    const std::error_code error = last_error();
    std::error_code ignored;
    return fs::is_directory(folder, ignored) ? std::error_code() : error;
}

std::error_code write_whole(const fs::path& path, std::string_view bytes) {
    const Descriptor folder = open_folder(path.parent_path());
    soon([&] { return take_lock(folder, LOCK_SH); });
    if (const std::error_code error = replace(path, bytes)) return error;
    // The new name is part of the folder. Some file systems cannot sync one, and the file is whole either way.
    if (folder) ::fsync(folder.get());
    return {};
}

// Each write holds a shared lock on its folder. So whoever has it alone knows that no write is under way.
void remove_abandoned(const fs::path& folder) {
    const Descriptor opened = open_folder(folder);
    if (!opened || ::flock(opened.get(), LOCK_EX | LOCK_NB) != 0) return;
    for (const fs::path& file : temporaries_in(folder)) ::unlink(file.c_str());
}

std::unique_ptr<play::Claim> try_lock(const fs::path& path) {
    const auto open_for = [&](int access) {
        return ::open(path.c_str(), access | O_CREAT | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC, file_mode);
    };
    // NFS locks only a file that is open for writing. Another user's can still be locked on a local disk.
    const int writable = open_for(O_RDWR);
    Descriptor lock(writable >= 0 ? writable : open_for(O_RDONLY));
    return take_lock(lock, LOCK_EX) ? std::make_unique<FileLock>(std::move(lock)) : nullptr;
}

}  // namespace roomfall::platform
