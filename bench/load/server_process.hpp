#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>

namespace roomfall::load {

// A roomfall-server with a new database, on a free port of 127.0.0.1. All of its threads share one core, which the
// calling process then keeps off. It ends with this object, or with the calling process.
class ServerProcess {
public:
    ServerProcess();
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess();

    std::uint16_t port() const { return port_; }
    double cpu_seconds() const;
    double resident_megabytes() const;

private:
    std::filesystem::path data_;
    pid_t id_ = 0;
    std::uint16_t port_ = 0;
};

}  // namespace roomfall::load
