#include "cli/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace roomfall::cli {

void print(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\n\t"), text.size());
        (shown += formats::printable(text.substr(0, end))) += text.substr(end, 1);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    std::fwrite(shown.data(), 1, shown.size(), stdout);
}

void tell(std::string_view message) { std::fprintf(stderr, "roomfall: %s\n", formats::printable(message).c_str()); }

Exit failed(const formats::Error& error) {
    tell(error.message);
    return Exit::Failed;
}

Exit bad_input(const formats::Error& error) {
    tell(error.message);
    return Exit::BadInput;
}

void prepare_streams() {
    // A closed pipe, or a limit on file sizes, becomes an error that we can report.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A closed stream's number would go to the next file opened, and our output into that file. The stand-in is open
    // the wrong way round, so using it still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

Exit finish_output(Exit status) {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    return failed({"standard output cannot be written"});
}

}  // namespace roomfall::cli
