#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "formats/result.hpp"
#include "online/address.hpp"

namespace roomfall::cli {

struct WindowSize {
    int width = 1280;
    int height = 720;

    friend bool operator==(WindowSize, WindowSize) = default;
};

inline constexpr int max_window_side = 8192;

// What was typed for a subcommand's parameters, by their names: "--seed", "SCRIPT".
class Arguments {
public:
    void set(std::string name, std::string value) { values_[std::move(name)] = std::move(value); }

    bool has(const std::string& name) const { return values_.contains(name); }
    // Empty if it was not given.
    std::string text(const std::string& name) const;
    // Each returns `otherwise` if it was not given.
    formats::Result<std::uint64_t> number(const std::string& name, std::uint64_t otherwise, std::uint64_t low = 0,
                                          std::uint64_t high = UINT64_MAX) const;
    formats::Result<WindowSize> window_size(const std::string& name, WindowSize otherwise = {}) const;
    // From --server, which may be a lobby's whole link, and --lobby.
    formats::Result<online::Invitation> invitation() const;

    // Every subcommand takes --data-dir.
    std::optional<std::filesystem::path> data_dir() const;

private:
    std::map<std::string, std::string> values_;
};

}  // namespace roomfall::cli
