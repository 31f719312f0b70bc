#include "platform/disk_storage.hpp"

#include <tuple>

#include "formats/files.hpp"
#include "platform/safe_files.hpp"
#include "platform/system.hpp"

namespace roomfall::platform {
namespace {

namespace fs = std::filesystem;
using formats::fail;
using formats::Result;

fs::path area_folder(const std::optional<fs::path>& data_dir, play::Area area) {
    std::error_code ignored;
    return data_dir ? fs::absolute(*data_dir, ignored) : user_folder(area);
}

tl::unexpected<formats::Error> cannot_be(std::string_view done, const fs::path& path, std::error_code error) {
    return fail(path.string(), "cannot be " + std::string(done) + ": " + error.message());
}

// The lock is on a file of its own, because each write replaces the file itself.
fs::path lock_for(const fs::path& file) {
    std::ignore = make_folders(file.parent_path());  // If that fails, so does the write, which says why.
    return hidden_beside(file, ".lock");
}

template <typename Walk>
Result<std::vector<std::string>> files_under(const fs::path& folder) {
    std::vector<std::string> names;
    const std::size_t inside = (folder / u8"").native().size();
    std::error_code error;
    for (Walk entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (!entry->is_directory(ignored))
            names.push_back(fs::path(entry->path().native().substr(inside)).generic_string());
    }
    if (error && error != std::errc::no_such_file_or_directory) return cannot_be("read", folder, error);
    return names;
}

}  // namespace

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    std::error_code error = make_folders(path.parent_path());
    if (!error) error = write_whole(path, bytes);
    if (error) return cannot_be("written", path, error);
    return {};
}

DiskStorage::DiskStorage(const std::optional<fs::path>& data_dir)
    : settings_folder_(area_folder(data_dir, play::Area::Settings)),
      data_folder_(area_folder(data_dir, play::Area::Data)) {}

Result<std::optional<std::string>> DiskStorage::read(const Place& file, std::size_t limit) const {
    const fs::path path = real_path(file);
    std::error_code ignored;
    // A link to nothing is not nothing: it may lead to a drive that is not plugged in.
    if (fs::symlink_status(path, ignored).type() == fs::file_type::not_found) return std::nullopt;
    return formats::read_file(path, limit).map([](std::string bytes) { return std::optional(std::move(bytes)); });
}

Result<std::string> DiskStorage::read_head(const Place& file, std::size_t count) const {
    return formats::read_file_head(real_path(file), count);
}

Result<std::uint64_t> DiskStorage::stamp(const Place& file) const {
    const fs::path path = real_path(file);
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    const auto changed = error ? fs::file_time_type{} : fs::last_write_time(path, error);
    if (error) return cannot_be("read", path, error);
    return static_cast<std::uint64_t>(changed.time_since_epoch().count()) ^ size << 40;
}

Result<std::vector<std::string>> DiskStorage::files_in(const Place& folder, play::Depth depth) const {
    return depth == play::Depth::Top ? files_under<fs::directory_iterator>(real_path(folder))
                                     : files_under<fs::recursive_directory_iterator>(real_path(folder));
}

Result<void> DiskStorage::write(const Place& file, std::string_view bytes) {
    return write_file(path_to_write(file), bytes);
}

std::future<Result<void>> DiskStorage::write_in_background(const Place& file, std::string&& bytes) {
    return std::async(std::launch::async, write_file, path_to_write(file), std::move(bytes));
}

Result<void> DiskStorage::remove(const Place& file) {
    std::error_code error;
    fs::remove(real_path(file), error);
    if (error) return cannot_be("removed", real_path(file), error);
    return {};
}

std::unique_ptr<play::Claim> DiskStorage::claim(const Place& file) { return try_lock(lock_for(real_path(file))); }

std::unique_ptr<play::Claim> DiskStorage::take_turn(const Place& file) {
    return soon([lock = lock_for(real_path(file))] { return try_lock(lock); });
}

fs::path DiskStorage::real_path(const Place& place) const {
    return ((place.area == play::Area::Settings ? settings_folder_ : data_folder_) / formats::path_of(place.name))
        .make_preferred();
}

fs::path DiskStorage::path_to_write(const Place& file) {
    fs::path path = real_path(file);
    // People keep their settings elsewhere behind a link, which must stay one. Any other link is replaced, not
    // followed.
    if (std::error_code error; file.area == play::Area::Settings && fs::is_symlink(path, error)) {
        if (fs::path target = fs::canonical(path, error); !error) path = std::move(target);
    }
    if (tidied_.insert(path.parent_path()).second) remove_abandoned(path.parent_path());
    return path;
}

Result<bool> DiskStorage::rename_if_free(const Place& from, const Place& to) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(real_path(to), error))) return false;
    fs::rename(real_path(from), real_path(to), error);
    if (error) return cannot_be("renamed", real_path(from), error);
    return true;
}

}  // namespace roomfall::platform
