#include "formats/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "formats/descriptor.hpp"

namespace roomfall::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_path = 1024;

enum class Accept : std::uint8_t { RegularFiles, StreamsToo };

tl::unexpected<Error> unreadable(std::string_view label) {
    return fail(label, "cannot be read: " + std::generic_category().message(errno));
}

Result<std::string> read_up_to(int descriptor, std::string_view label, std::size_t count) {
    std::string bytes;
    std::array<char, 16384> block;
    while (bytes.size() < count) {
        const ssize_t got = ::read(descriptor, block.data(), std::min(block.size(), count - bytes.size()));
        if (got == 0) break;
        if (got < 0 && errno != EINTR) return unreadable(label);
        if (got > 0) bytes.append(block.data(), got);
    }
    return bytes;
}

Result<std::string> read_path(const fs::path& path, std::size_t count, Accept accept) {
    // Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.get(), &status) != 0) return unreadable(path.string());
    if (S_ISDIR(status.st_mode)) return fail(path.string(), "is a folder, not a file");
    if (!S_ISREG(status.st_mode)) {
        if (accept == Accept::RegularFiles) return fail(path.string(), "is a pipe or a device, not a file");
        ::fcntl(file.get(), F_SETFL, 0);
    }
    return read_up_to(file.get(), path.string(), count);
}

Result<std::string> within_limit(Result<std::string> bytes, std::string_view label, std::size_t limit) {
    if (!bytes || bytes->size() <= limit) return bytes;
    constexpr std::size_t megabyte = 1 << 20;
    const std::string size =
        limit % megabyte == 0 ? fmt::format("{} MB", limit / megabyte) : fmt::format("{} bytes", limit);
    return fail(label, "is too large: the limit is " + size);
}

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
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
    const std::string label = piped ? "standard input" : argument;
    Result<std::string> bytes = within_limit(
        piped ? read_up_to(STDIN_FILENO, label, limit + 1) : read_path(argument, limit + 1, Accept::StreamsToo), label,
        limit);
    if (!bytes) return fail(bytes.error());
    // A pipe has no folder of its own.
    std::error_code ignored;
    const bool regular = !piped && fs::is_regular_file(argument, ignored);
    return Source{label, std::move(*bytes), regular ? folder_of(argument) : "."};
}

Result<fs::path> path_inside(const fs::path& folder, std::string_view relative) {
    const auto refuse = [&](std::string_view cause) { return fail(in_quotes(relative), cause); };
    if (relative.size() > longest_path || printable(relative) != relative) return refuse("is not a usable path");
    std::string portable(relative);
    std::replace(portable.begin(), portable.end(), '\\', '/');
    const fs::path wanted = fs::path(portable).lexically_normal();
    constexpr std::string_view outside = "a path must stay inside the folder of the file that names it";
    if (wanted.is_absolute() || wanted.empty() || *wanted.begin() == "..") return refuse(outside);

    std::error_code error;
    const fs::path root = fs::weakly_canonical(folder, error);
    const fs::path file = error ? root : fs::weakly_canonical(root / wanted, error);
    if (error) return refuse("cannot be read: " + error.message());
    const fs::path way = file.lexically_relative(root);
    // A link that is left after resolving leads to nothing yet, and could come to lead anywhere.
    if (way.empty() || *way.begin() == ".." || fs::is_symlink(file, error)) return refuse(outside);
    return file;
}

}  // namespace roomfall::formats
