#pragma once

#include <filesystem>

#include "server/program/listener.hpp"

namespace roomfall::server {

struct ServeOptions {
    ListenerOptions listener;
    Limits limits;
    std::filesystem::path database;
    std::filesystem::path site;
};

// Runs the server until it is told to stop.
Result<void> serve(const ServeOptions& options);

}  // namespace roomfall::server
