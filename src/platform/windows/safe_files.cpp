#include "platform/safe_files.hpp"

#include <algorithm>
#include <cstring>

#include "platform/windows/win32.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;

// In the C library's terms where it has them, since the system's own words come in its code page.
std::error_code last_error() {
    const std::error_code error(static_cast<int>(::GetLastError()), std::system_category());
    const std::error_condition usual = error.default_error_condition();
    return {usual.value(), usual.category()};
}

// By its handle, so that there is no moment at which the file is closed and could be taken for an abandoned one.
bool rename_open_file(const Handle& file, const fs::path& to) {
    const std::wstring name = fs::path(to).make_preferred();
    const std::size_t name_bytes = name.size() * sizeof(wchar_t);
    std::vector<FILE_RENAME_INFO> request(2 + name_bytes / sizeof(FILE_RENAME_INFO));
    request.front().ReplaceIfExists = TRUE;
    request.front().FileNameLength = static_cast<DWORD>(name_bytes);
    std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName), name.data(),
                name_bytes);
    return ::SetFileInformationByHandle(file.get(), FileRenameInfo, request.data(),
                                        static_cast<DWORD>(request.size() * sizeof(FILE_RENAME_INFO))) != FALSE;
}

std::error_code fill_and_rename(const Handle& file, std::string_view bytes, const fs::path& path) {
    if (!write_all(file.get(), bytes) || ::FlushFileBuffers(file.get()) == FALSE) return last_error();
    // A file cannot be replaced while it is being read, as it is by a virus scanner just after each write.
    std::error_code error;
    soon([&] {
        if (rename_open_file(file, path)) {
            error.clear();
            return true;
        }
        const bool in_use = ::GetLastError() == ERROR_ACCESS_DENIED || ::GetLastError() == ERROR_SHARING_VIOLATION;
        error = last_error();
        return !in_use ||
               (::GetFileAttributesW(path.c_str()) & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) != 0;
    });
    if (!error) ::FlushFileBuffers(file.get());  // The new name.
    return error;
}

struct FileLock final : play::Claim {
    explicit FileLock(Handle locked) : file(std::move(locked)) {}

    Handle file;
};

}  // namespace

// They take the rights of the user's profile, which others cannot enter.
std::error_code make_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error;
}

std::error_code write_whole(const fs::path& path, std::string_view bytes) {
    // A colon would name a hidden stream of another file.
    if (path.filename().native().find(L':') != std::wstring::npos) return make_error_code(std::errc::invalid_argument);
    for (;;) {
        const Handle file(::CreateFileW(temporary_beside(path, ::GetCurrentProcessId()).c_str(), GENERIC_WRITE | DELETE,
                                        FILE_SHARE_READ, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
        if (!file && ::GetLastError() == ERROR_FILE_EXISTS) continue;
        if (!file) return last_error();
        const std::error_code error = fill_and_rename(file, bytes, path);
        FILE_DISPOSITION_INFO remove{TRUE};
        if (error) ::SetFileInformationByHandle(file.get(), FileDispositionInfo, &remove, sizeof remove);
        return error;
    }
}

// One that is being written is open, and cannot be deleted.
void remove_abandoned(const fs::path& folder) {
    for (const fs::path& file : temporaries_in(folder)) ::DeleteFileW(file.c_str());
}

std::unique_ptr<play::Claim> try_lock(const fs::path& path) {
    Handle file(::CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN, nullptr));
    OVERLAPPED first_byte{};
    const bool held_by_another =
        file &&
        ::LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &first_byte) == FALSE &&
        ::GetLastError() == ERROR_LOCK_VIOLATION;
    return held_by_another ? nullptr : std::make_unique<FileLock>(std::move(file));
}

}  // namespace roomfall::platform
