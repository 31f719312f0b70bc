#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// One function for each kind of file or message that the game reads. The fuzzer and the tests both feed them.
namespace roomfall::fuzz {

struct Target {
    std::string_view name;
    // Returns whether the bytes were accepted. What is must play, and read the same once written; what is not must
    // get a printable message. Otherwise it throws std::logic_error.
    bool (*feed)(const std::string& bytes);
    std::string_view samples;  // Patterns of paths in the project, between spaces.
};

std::span<const Target> targets();
// The paths of its samples, and of what is kept in tests/fuzz/corpus/ under its name.
std::vector<std::string> inputs_of(const Target& target);

}  // namespace roomfall::fuzz
