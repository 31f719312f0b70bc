#include "platform/console.hpp"

#include <fcntl.h>

#include <csignal>
#include <cstdio>

#include "platform/posix/descriptor.hpp"

namespace roomfall::platform {

std::vector<std::string> start_console(int argc, char** argv) {
    // A closed pipe, or a limit on file sizes, becomes an error that we can report.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A closed stream's number would go to the next file opened, and our output into that file. The stand-in is open
    // the wrong way round, so using it still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

void write_output(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }
bool flush_output() { return std::fflush(stdout) == 0 && std::ferror(stdout) == 0; }

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }
void report_failure(std::string_view message) { report(message); }
bool errors_reach_a_terminal() { return ::isatty(STDERR_FILENO) != 0; }

void with_libraries_silenced(const std::function<void()>& work) {
    const Descriptor saved(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (saved && nowhere) ::dup2(nowhere.get(), STDERR_FILENO);
    work();
    if (saved) ::dup2(saved.get(), STDERR_FILENO);
}

}  // namespace roomfall::platform
