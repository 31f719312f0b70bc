#include "web/page_storage.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "web/bytes.hpp"

namespace roomfall::web {
namespace {

using emscripten::val;
using formats::fail;
using formats::Result;

std::string key_of(const play::Place& place) {
    return (place.area == play::Area::Settings ? "settings" : "data") + (place.name.empty() ? "" : '/' + place.name);
}

// Rules, puzzles and settings name pictures and piece files by path, and those are read as real files. So these folders
// are copied into the program's own file system.
constexpr std::array<std::string_view, 3> mirrored_folders{"rules", "puzzles", "pictures"};

class TabClaim final : public play::Claim {
public:
    TabClaim(val store, std::string key) : store_(std::move(store)), key_(std::move(key)) {}
    ~TabClaim() override { store_.call<void>("release", key_); }

private:
    val store_;
    std::string key_;
};

}  // namespace

PageStorage::PageStorage(val store) : store_(std::move(store)) {
    for (const std::string_view name : mirrored_folders) {
        const Place folder{play::Area::Data, std::string(name)};
        for (const std::string& file : list(folder, play::Depth::All).value_or(std::vector<std::string>{}))
            mirror(folder / file, head_of(folder / file, std::string::npos).value_or(""));
    }
}

void PageStorage::mirror(const Place& file, std::string_view bytes) const {
    const std::string_view folder = std::string_view(file.name).substr(0, file.name.find('/'));
    if (std::find(mirrored_folders.begin(), mirrored_folders.end(), folder) == mirrored_folders.end()) return;
    std::error_code ignored;
    std::filesystem::create_directories(real_path(file).parent_path(), ignored);
    std::ofstream(real_path(file), std::ios::binary) << bytes;
}

std::optional<std::string> PageStorage::head_of(const Place& file, std::size_t count) const {
    const val bytes = store_.call<val>("read", key_of(file), count);
    return bytes.isNull() ? std::nullopt : std::optional(bytes.as<std::string>());
}

Result<std::optional<std::string>> PageStorage::read(const Place& file, std::size_t limit) const {
    std::optional<std::string> bytes = head_of(file, limit + 1);
    if (bytes && bytes->size() > limit) return fail(key_of(file), "is too large");
    return bytes;
}

Result<std::string> PageStorage::read_head(const Place& file, std::size_t count) const {
    std::optional<std::string> bytes = head_of(file, count);
    if (!bytes) return fail(key_of(file), "is no longer there");
    return std::move(*bytes);
}

Result<std::vector<std::string>> PageStorage::files_in(const Place& folder, play::Depth depth) const {
    return emscripten::vecFromJSArray<std::string>(store_.call<val>("list", key_of(folder), depth == play::Depth::All));
}

Result<void> PageStorage::write(const Place& file, std::string_view bytes) {
    const auto trouble = store_.call<std::string>("write", key_of(file), view_of(bytes));
    if (!trouble.empty()) return fail(key_of(file), "cannot be written: " + trouble);
    mirror(file, bytes);
    return {};
}

Result<void> PageStorage::remove(const Place& file) {
    store_.call<void>("remove", key_of(file));
    return {};
}

std::unique_ptr<play::Claim> PageStorage::claim(const Place& file) {
    return store_.call<bool>("claim", key_of(file)) ? std::make_unique<TabClaim>(store_, key_of(file)) : nullptr;
}

std::filesystem::path PageStorage::real_path(const Place& place) const { return '/' + key_of(place); }

Result<bool> PageStorage::rename_if_free(const Place& from, const Place& to) {
    if (head_of(to, 0)) return false;
    return read_head(from, std::string::npos)
        .and_then([&](const std::string& bytes) { return write(to, bytes); })
        .and_then([&] { return remove(from); })
        .map([] { return true; });
}

}  // namespace roomfall::web
