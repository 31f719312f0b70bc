// The program is a windowed one, so that a double click opens no console. When it is started from a console it joins
// that. The streams that were redirected stay as they are.
#include "platform/console.hpp"

#include "platform/windows/win32.hpp"
// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

namespace roomfall::platform {
namespace {

HANDLE output = nullptr;  // Null where there is no such stream.
HANDLE errors = nullptr;
bool output_failed = false;

HANDLE inherited(DWORD stream) {
    HANDLE handle = ::GetStdHandle(stream);
    return ::GetFileType(handle) != FILE_TYPE_UNKNOWN ? handle : nullptr;
}

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(stream, &mode) != FALSE;
}

// A console would read bytes in its own code page.
bool write_to(HANDLE stream, std::string_view text) {
    if (!is_console(stream)) return write_all(stream, text);
    const std::wstring shown = wide(text);
    DWORD written = 0;
    return ::WriteConsoleW(stream, shown.data(), static_cast<DWORD>(shown.size()), &written, nullptr) != FALSE;
}

}  // namespace

std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
    output = inherited(STD_OUTPUT_HANDLE);
    errors = inherited(STD_ERROR_HANDLE);
    const bool has_input = inherited(STD_INPUT_HANDLE) != nullptr;
    if (::AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        HANDLE console = ::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                       nullptr, OPEN_EXISTING, 0, nullptr);
        if (output == nullptr) output = console;
        if (errors == nullptr) errors = console;
        if (!has_input) std::freopen("CONIN$", "r", stdin);
    }
    if (has_input && !is_console(::GetStdHandle(STD_INPUT_HANDLE))) ::_setmode(::_fileno(stdin), _O_BINARY);

    // `argv` has only what fits the system's code page.
    int count = 0;
    wchar_t** const words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
    ::LocalFree(words);
    return arguments;
}

void write_output(std::string_view text) { output_failed = !write_to(output, text) || output_failed; }
bool flush_output() { return !output_failed; }

void write_error(std::string_view text) { write_to(errors, text); }

void report_failure(std::string_view message) {
    if (errors != nullptr) return report(message);
    ::MessageBoxW(nullptr, wide(formats::printable(message)).c_str(), L"Roomfall", MB_OK | MB_ICONERROR);
}

bool errors_reach_a_terminal() { return is_console(errors); }

// The sound systems of Windows write nothing there.
void with_libraries_silenced(const std::function<void()>& work) { work(); }

}  // namespace roomfall::platform
