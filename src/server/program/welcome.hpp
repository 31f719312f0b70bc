#pragma once

#include <cstdint>
#include <string>

namespace roomfall::server {

// What a server that listens there prints as it starts: its address on a line by itself, then how others can reach it.
std::string welcome(const std::string& address, std::uint16_t port);

}  // namespace roomfall::server
