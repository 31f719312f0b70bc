#include "formats/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>

namespace roomfall::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_path = 1024;

enum class Accept : std::uint8_t { RegularFiles, StreamsToo };

tl::unexpected<Error> unreadable(std::string_view label, std::error_code error = {errno, std::generic_category()}) {
    return fail(label, "cannot be read: " + error.message());
}

tl::unexpected<Error> too_large(std::string_view label, std::size_t limit) {
    constexpr std::size_t megabyte = 1 << 20;
    const std::string size =
        limit % megabyte == 0 ? fmt::format("{} MB", limit / megabyte) : fmt::format("{} bytes", limit);
    return fail(label, "is too large: the limit is " + size);
}

Result<std::string> read_up_to(std::istream& stream, std::string_view label, std::size_t count) {
    std::string bytes;
    std::array<char, 16384> block;
    while (stream && bytes.size() < count) {
        stream.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), count - bytes.size())));
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) return unreadable(label);
    return bytes;
}

// std::cin takes an error for the end of the input.
Result<std::string> read_standard_input(std::string_view label, std::size_t count) {
    Result<std::string> bytes = read_up_to(std::cin, label, count);
    if (std::ferror(stdin) != 0) return unreadable(label);
    return bytes;
}

Result<std::string> read_path(const fs::path& path, std::size_t count, Accept accept) {
    std::error_code error;
    const fs::file_type type = fs::status(path, error).type();
    if (error) return unreadable(path.string(), error);
    if (type == fs::file_type::directory) return fail(path.string(), "is a folder, not a file");
    if (type != fs::file_type::regular && accept == Accept::RegularFiles)
        return fail(path.string(), "is a pipe or a device, not a file");

    // Opening a pipe that nobody writes to would wait for ever, so for that moment we are its writer.
    std::fstream writer;
    if (type == fs::file_type::fifo) writer.open(path);
    std::ifstream file(path, std::ios::binary);
    if (!file) return unreadable(path.string());
    writer.close();
    return read_up_to(file, path.string(), count);
}

Result<std::string> within_limit(Result<std::string> bytes, std::string_view label, std::size_t limit) {
    if (!bytes || bytes->size() <= limit) return bytes;
    return too_large(label, limit);
}

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : u8"."; }

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
    std::error_code unknown;
    if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown && size > limit)
        return too_large(path.string(), limit);
    return within_limit(read_file_head(path, limit + 1), path.string(), limit);
}

Result<std::string> read_file_head(const fs::path& path, std::size_t count) {
    return read_path(path, count, Accept::RegularFiles);
}

Result<Source> file_source(const fs::path& path, std::size_t limit) {
    Result<std::string> bytes = read_file(path, limit);
    if (!bytes) return fail(bytes.error());
    return Source{path.string(), std::move(*bytes), folder_of(path)};
}

Result<Source> argument_source(const std::string& argument, std::size_t limit) {
    const bool piped = argument == "-";
    const fs::path path = path_of(argument);
    const std::string label = piped ? "standard input" : argument;
    Result<std::string> bytes = within_limit(
        piped ? read_standard_input(label, limit + 1) : read_path(path, limit + 1, Accept::StreamsToo), label, limit);
    if (!bytes) return fail(bytes.error());
    // A pipe has no folder of its own.
    std::error_code ignored;
    const bool regular = !piped && fs::is_regular_file(path, ignored);
    return Source{label, std::move(*bytes), regular ? folder_of(path) : u8"."};
}

Result<fs::path> path_inside(const fs::path& folder, std::string_view relative) {
    const auto refuse = [&](std::string_view cause) { return fail(in_quotes(relative), cause); };
    if (relative.size() > longest_path || printable(relative) != relative) return refuse("is not a usable path");
    std::string portable(relative);
    std::replace(portable.begin(), portable.end(), '\\', '/');
    const fs::path wanted = path_of(portable).lexically_normal();
    constexpr std::string_view outside = "a path must stay inside the folder of the file that names it";
    if (wanted.has_root_path() || wanted.empty() || *wanted.begin() == u8"..") return refuse(outside);

    std::error_code error;
    const fs::path root = fs::weakly_canonical(folder, error);
    fs::path file = error ? root : fs::weakly_canonical(root / wanted, error);
    if (error) return refuse("cannot be read: " + error.message());
    const fs::path way = file.lexically_relative(root);
    // A link that is left after resolving leads to nothing yet, and could come to lead anywhere.
    if (way.empty() || *way.begin() == u8".." || fs::is_symlink(file, error)) return refuse(outside);
    return file;
}

}  // namespace roomfall::formats
