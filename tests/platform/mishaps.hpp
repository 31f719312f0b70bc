#pragma once

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>

// What can happen to a program's files, brought about for real. Each acts only on the test or on its own child.
namespace roomfall::test {

// Runs `work` in another process, whose status is what it returns. Returns its id.
inline pid_t start_child(const std::function<int()>& work) noexcept {
    const pid_t child = ::fork();
    if (child < 0) std::abort();
    if (child == 0) ::_exit(work());
    return child;
}

inline int wait_for(pid_t child) {
    int status = -1;
    ::waitpid(child, &status, 0);
    return status;
}

enum class Traced : std::uint8_t { Finished, Failed, Killed, NotAllowed };

// Runs `work` in another process, and stops it before and after each system call of each thread.
// If `go_on` then returns false, it is killed there.
inline Traced trace(const std::function<bool()>& work, const std::function<bool()>& go_on) {
    const pid_t child = start_child([&] {
        ::setpgid(0, 0);
        if (::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) return 1;
        ::raise(SIGSTOP);
        return work() ? 0 : 1;
    });
    if (!WIFSTOPPED(wait_for(child))) return Traced::NotAllowed;
    ::ptrace(PTRACE_SETOPTIONS, child, nullptr, long{PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL});
    ::ptrace(PTRACE_SYSCALL, child, nullptr, 0L);
    for (bool killed = false;;) {
        int status = 0;
        const pid_t thread = ::waitpid(-child, &status, __WALL);
        if (!WIFSTOPPED(status)) {
            if (thread > 0 && thread != child) continue;
            return killed ? Traced::Killed : thread > 0 && status == 0 ? Traced::Finished : Traced::Failed;
        }
        const long signal = WSTOPSIG(status);
        const bool at_call = signal == (SIGTRAP | 0x80);
        if (at_call && !killed && !go_on()) killed = ::kill(child, SIGKILL) == 0;
        ::ptrace(PTRACE_SYSCALL, thread, nullptr, at_call || signal == SIGTRAP || signal == SIGSTOP ? 0L : signal);
    }
}

// From now on that system call fails in this process, which cannot be undone. False if the system does not allow it.
// With `count`, only a call whose third argument is that: UBSan writes to a pipe of its own to test a pointer.
inline bool break_call(std::uint32_t number, std::uint32_t error, std::optional<std::uint32_t> count = std::nullopt) {
    const std::uint8_t otherwise = count ? 1 : 0;
    std::array<sock_filter, 6> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 3),
                                      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, count.value_or(0), 0, otherwise),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{steps.size(), steps.data()};
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

// While it lives, every write stops after the first bytes of its file.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit room_left{10, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &room_left);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

// While it lives, `path` and all under it lack some permissions. That binds root too, whose privileges are put away.
class Forbidden {
public:
    Forbidden(std::filesystem::path path, std::filesystem::perms taken) : path_(std::move(path)), taken_(taken) {
        change(std::filesystem::perm_options::remove);
        ::syscall(SYS_capget, &header_, privileges_.data());
        auto none = privileges_;
        for (auto& part : none) part.effective = 0;
        ::syscall(SYS_capset, &header_, none.data());
    }
    Forbidden(const Forbidden&) = delete;
    Forbidden& operator=(const Forbidden&) = delete;
    ~Forbidden() {
        ::syscall(SYS_capset, &header_, privileges_.data());
        change(std::filesystem::perm_options::add);
    }

private:
    void change(std::filesystem::perm_options how) const {
        std::error_code no_folder;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path_, no_folder)) {
            std::filesystem::permissions(entry, taken_, how);
        }
        std::filesystem::permissions(path_, taken_, how);
    }

    std::filesystem::path path_;
    std::filesystem::perms taken_;
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> privileges_{};
};

}  // namespace roomfall::test
