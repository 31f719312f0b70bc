#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "formats/result.hpp"

// Reading the files that a player names, or that one file names in another.
namespace roomfall::formats {

// The path that a UTF-8 text spells. On Windows a plain string would be read in the system's code page.
inline std::filesystem::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

// Refuses a file of more than `limit` bytes, and anything that could make us wait, such as a pipe or a device.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);
// The same, but of a longer file it returns the first `count` bytes.
Result<std::string> read_file_head(const std::filesystem::path& path, std::size_t count);

// A file's contents, and where they came from.
struct Source {
    std::string label;  // Names it in errors.
    std::string bytes;
    std::optional<std::filesystem::path> folder;  // Its paths stay inside this. With none, it may name no file.
};

// By read_file.
Result<Source> file_source(const std::filesystem::path& path, std::size_t limit);
// For a command-line argument, which may also be a pipe, or "-" for standard input.
Result<Source> argument_source(const std::string& argument, std::size_t limit);

// Where `relative` leads from `folder`, with links followed, unless that is outside it. The file need not exist.
Result<std::filesystem::path> path_inside(const std::filesystem::path& folder, std::string_view relative);

}  // namespace roomfall::formats
