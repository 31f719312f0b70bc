// roomfall.com, which a command prompt finds before roomfall.exe. A prompt does not wait for a windowed program, so it
// would mix its own text with a subcommand's and lose the exit status. It waits for this one, which runs the other.
#include <windows.h>

#include <cwchar>

int main() {
    constexpr int failed = 1;
    constexpr DWORD longest_path = 32'768;
    static wchar_t program[longest_path];
    const DWORD length = ::GetModuleFileNameW(nullptr, program, longest_path);
    if (length < 3) return failed;
    std::wcscpy(program + length - 3, L"exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game{};
    if (::CreateProcessW(program, ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &game) ==
        FALSE) {
        constexpr char message[] = "roomfall: roomfall.exe is not beside roomfall.com\n";
        DWORD written = 0;
        ::WriteFile(start.hStdError, message, sizeof message - 1, &written, nullptr);
        return failed;
    }
    // Ctrl+C reaches the game too, which saves before it ends.
    ::SetConsoleCtrlHandler(nullptr, TRUE);
    ::WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = failed;
    ::GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
