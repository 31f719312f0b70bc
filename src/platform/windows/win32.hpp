#pragma once

#define WIN32_LEAN_AND_MEAN
#include <utf8.h>
#include <windows.h>

#include <string>
#include <system_error>
#include <utility>

// What every file that calls Windows needs.
namespace roomfall::platform {

inline std::wstring wide(std::string_view text) {
    const std::string valid = utf8::replace_invalid(text);
    std::wstring converted;
    utf8::utf8to16(valid.begin(), valid.end(), std::back_inserter(converted));
    return converted;
}

// Half a surrogate pair, which Windows allows in a name, becomes U+FFFD.
inline std::string narrow(std::wstring_view text) {
    const auto convert = [&](char* to, std::size_t room) {
        return ::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), to, static_cast<int>(room),
                                     nullptr, nullptr);
    };
    std::string converted(convert(nullptr, 0), '\0');
    convert(converted.data(), converted.size());
    return converted;
}

// Owns what CreateFileW returned.
class Handle {
public:
    explicit Handle(HANDLE handle) : handle_(handle) {}
    Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, INVALID_HANDLE_VALUE)) {}
    Handle& operator=(Handle&&) = delete;
    ~Handle() {
        if (*this) ::CloseHandle(handle_);
    }

    explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

inline bool write_all(HANDLE file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (::WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == FALSE) return false;
    }
    return true;
}

}  // namespace roomfall::platform
