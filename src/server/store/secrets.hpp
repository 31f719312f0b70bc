#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What nobody must be able to guess.
namespace roomfall::server {

// Before any of the rest. False if the system has no source of randomness.
bool start_secrets();

// That many random bytes, as hex digits, which a double click selects whole.
std::string random_hex(std::size_t bytes);
std::uint32_t random_seed();
// Whatever its letter case and outer spaces. A token is as random as a key, so a slow hash would add nothing.
std::string token_hash(std::string_view token);

}  // namespace roomfall::server
