#include "platform/system.hpp"

#include "platform/windows/win32.hpp"
// This needs windows.h first.
#include <shellapi.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> stop_requested = false;

// Empty if this system has no such folder.
fs::path known_folder(const KNOWNFOLDERID& which) {
    wchar_t* text = nullptr;
    fs::path folder = SUCCEEDED(::SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &text)) ? text : L"";
    ::CoTaskMemFree(text);
    return folder;
}

// The installed font files, by their names in lower case.
std::map<std::string, fs::path> installed_fonts() {
    std::map<std::string, fs::path> files;
    HKEY list = nullptr;
    if (::RegOpenKeyExW(HKEY_LOCAL_MACHINE, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ,
                        &list) != ERROR_SUCCESS) {
        return files;
    }
    const fs::path folder = known_folder(FOLDERID_Fonts);
    for (DWORD index = 0;; ++index) {
        std::array<wchar_t, 1024> title{};
        std::array<wchar_t, MAX_PATH + 1> file{};
        DWORD title_length = title.size();
        DWORD file_bytes = MAX_PATH * sizeof(wchar_t);
        const LSTATUS status = ::RegEnumValueW(list, index, title.data(), &title_length, nullptr, nullptr,
                                               reinterpret_cast<BYTE*>(file.data()), &file_bytes);
        if (status == ERROR_MORE_DATA) continue;
        if (status != ERROR_SUCCESS) break;
        const fs::path path = folder / file.data();
        files[formats::lower_case(narrow(path.filename().native()))] = path;
    }
    ::RegCloseKey(list);
    return files;
}

// It runs on a thread of its own, and if the console is being closed the process ends as soon as it returns.
BOOL WINAPI note_request_to_stop(DWORD event) {
    stop_requested = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

fs::path user_folder(play::Area /*area*/) { return known_folder(FOLDERID_RoamingAppData) / L"Roomfall"; }

std::vector<fs::path> usual_folders() {
    std::vector<fs::path> folders{known_folder(FOLDERID_Downloads), known_folder(FOLDERID_Desktop),
                                  known_folder(FOLDERID_Profile)};
    const DWORD drives = ::GetLogicalDrives();
    for (wchar_t letter = L'C'; letter <= L'Z'; ++letter) {
        if ((drives >> (letter - 'A') & 1) != 0) folders.emplace_back(std::wstring{letter, L':', L'\\'});
    }
    return folders;
}

formats::Result<void> open_in_file_manager(const fs::path& folder) {
    constexpr INT_PTR last_error_code = 32;
    const HINSTANCE answer =
        ::ShellExecuteW(nullptr, L"open", fs::absolute(folder).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    if (reinterpret_cast<INT_PTR>(answer) > last_error_code) return {};
    return formats::fail(folder.string(), "Windows did not open it");
}

std::string user_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    ::LCIDToLocaleName(::GetUserDefaultUILanguage(), name.data(), name.size(), 0);
    std::string locale = narrow(name.data());
    std::replace(locale.begin(), locale.end(), '-', '_');
    return locale;
}

std::vector<std::string> system_fonts() {
    // Those of Windows for Europe and the Middle East, China, Japan, Korea, India, South-East Asia and signs. The last
    // two are what Wine finds on a Linux system.
    constexpr std::array wanted{"segoeui.ttf",  "msyh.ttc",       "yugothm.ttc",     "msgothic.ttc",
                                "malgun.ttf",   "nirmala.ttf",    "nirmala.ttc",     "leelawui.ttf",
                                "seguisym.ttf", "dejavusans.ttf", "wqy-microhei.ttc"};
    const std::map<std::string, fs::path> installed = installed_fonts();
    std::vector<std::string> files;
    for (const char* name : wanted) {
        if (const auto found = installed.find(name); found != installed.end())
            files.push_back(narrow(found->second.native()));
    }
    return files;
}

std::string in_capitals(const std::string& text) {
    std::wstring letters = wide(text);
    ::CharUpperBuffW(letters.data(), static_cast<DWORD>(letters.size()));
    return narrow(letters);
}

void catch_requests_to_stop() { ::SetConsoleCtrlHandler(note_request_to_stop, TRUE); }
bool told_to_stop() { return stop_requested; }

}  // namespace roomfall::platform
