#include "server_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include "online/address.hpp"

namespace roomfall::load {
namespace {

// Moves this process off the first of its cores, and returns that one.
cpu_set_t set_a_core_aside() {
    cpu_set_t ours;
    sched_getaffinity(0, sizeof ours, &ours);
    if (CPU_COUNT(&ours) < 2) throw std::runtime_error("it needs two cores");
    int first = 0;
    while (!CPU_ISSET(first, &ours)) ++first;
    CPU_CLR(first, &ours);
    sched_setaffinity(0, sizeof ours, &ours);
    cpu_set_t aside;
    CPU_ZERO(&aside);
    CPU_SET(first, &aside);
    return aside;
}

}  // namespace

// Beside the program, since the temporary folder may be in memory, where storing a round would cost nothing.
ServerProcess::ServerProcess() : data_(fmt::format("{}-load-{}", ROOMFALL_SERVER, getpid())) {
    static const cpu_set_t core = set_a_core_aside();
    std::array<int, 2> output{};
    if (pipe2(output.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start a process");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sched_setaffinity(0, sizeof core, &core);
        dup2(output[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        // Every player comes from one address.
        const char* const many = "100000";
        execl(ROOMFALL_SERVER, ROOMFALL_SERVER, "--port", "0", "--data-dir", data_.c_str(), "--connections", many,
              "--connections-per-address", many, "--enrolments-per-address", many, "--lobbies", many,
              "--http-connections-per-address", many, "--requests-per-address", many, nullptr);
        _exit(1);
    }
    close(output[1]);
    std::string line;
    for (char c = 0; read(output[0], &c, 1) == 1 && c != '\n';) line += c;
    close(output[0]);
    const formats::Result<online::Invitation> address = online::read_invitation(line);
    if (!address) throw std::runtime_error(ROOMFALL_SERVER " did not start");
    port_ = address->server.port;
}

ServerProcess::~ServerProcess() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    std::error_code ignored;
    std::filesystem::remove_all(data_, ignored);
}

double ServerProcess::cpu_seconds() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("the server has gone");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double ServerProcess::resident_megabytes() const {
    long all_pages = 0;
    long resident_pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id_)) >> all_pages >> resident_pages;
    if (resident_pages == 0) throw std::runtime_error("the server has gone");
    return static_cast<double>(resident_pages * sysconf(_SC_PAGESIZE)) / 1e6;
}

}  // namespace roomfall::load
