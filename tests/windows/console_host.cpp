// Runs the command in the variable COMMAND in a new console, as a prompt does, and then prints what that console shows.
#include <array>

#include "platform/windows/win32.hpp"

int main() {
    using namespace roomfall::platform;
    HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    std::array<wchar_t, 1000> command{};
    ::GetEnvironmentVariableW(L"COMMAND", command.data(), command.size());
    ::FreeConsole();
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) ::SetStdHandle(stream, nullptr);
    ::AllocConsole();

    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION child{};
    if (::CreateProcessW(nullptr, command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start, &child) ==
        FALSE)
        return 99;
    ::WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    ::GetExitCodeProcess(child.hProcess, &status);

    const Handle console(::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                       nullptr, OPEN_EXISTING, 0, nullptr));
    std::array<wchar_t, 4000> shown{};
    DWORD length = 0;
    ::ReadConsoleOutputCharacterW(console.get(), shown.data(), shown.size(), {0, 0}, &length);
    write_all(output, narrow({shown.data(), length}));
    return static_cast<int>(status);
}
